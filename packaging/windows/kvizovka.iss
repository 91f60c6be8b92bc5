; Inno Setup 6.3 or newer. packaging/freeze.py compiles it, and supplies Version.
#define Name "Kvizovka Referee"

[Setup]
; Upgrades find the old installation by this: never change it.
AppId=KvizovkaReferee
AppName={#Name}
AppVersion={#Version}
SourceDir=..\..
OutputDir=dist
OutputBaseFilename=kvizovka-{#Version}-setup
; For this user alone, so no administrator is needed.
PrivilegesRequired=lowest
DefaultDirName={userpf}\{#Name}
DisableDirPage=yes
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
LicenseFile=LICENSE
SetupIconFile=build\icons\kvizovka.ico
UninstallDisplayIcon={app}\{#Name}.exe
SolidCompression=yes
WizardStyle=modern

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"

[InstallDelete]
; An older version's libraries and migrations must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

; The uninstaller removes only these files. The archive is elsewhere, in the user's data folder.
[Files]
Source: "dist\kvizovka\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{userprograms}\{#Name}"; Filename: "{app}\{#Name}.exe"; WorkingDir: "{userdocs}"
Name: "{userdesktop}\{#Name}"; Filename: "{app}\{#Name}.exe"; WorkingDir: "{userdocs}"; Tasks: desktopicon

[Run]
Filename: "{app}\{#Name}.exe"; Description: "{cm:LaunchProgram,{#Name}}"; Flags: nowait postinstall skipifsilent
