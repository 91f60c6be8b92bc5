; The installer, for NSIS 3.08 or newer. packaging/installer.py compiles it, and supplies VERSION,
; FOLDER, KILOBYTES, PICTURES, OUTPUT and WORDS.

; The NSIS of Linux has a 64-bit installer, which is the only kind that 64-bit Wine runs.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
SetCompressor /SOLID lzma
; The two programs hold the same modules, and a dictionary this large stores them once.
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh
!include x64.nsh

; Upgrades find the old installation by these names: never change them.
!define NAME "Kvizovka Referee"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\KvizovkaReferee"
!define PROGRAM "$INSTDIR\${NAME}.exe"

Name "$(Program)"
Caption "$(Program) ${VERSION}"
UninstallCaption "$(Program) ${VERSION}"
BrandingText " "
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${KEY}" "UninstallString"
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "GNU General Public License, version 3"

!define MUI_ICON "${PICTURES}\kvizovka.ico"
!define MUI_UNICON "${PICTURES}\kvizovka.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\side.bmp"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Kvizovka"
!define MUI_LANGDLL_INFO "Jezik · Језик · Language"

!define MUI_WELCOMEPAGE_TITLE "$(Program) ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)$\r$\n$\r$\n$(ArchiveStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Program) ${VERSION}"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(Open)"
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Uninstall)$\r$\n$\r$\n$LOCALAPPDATA\Kvizovka"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The languages, each text in each, and the macro EachName.
!include "${WORDS}"
!insertmacro MUI_RESERVEFILE_LANGDLL

; A running program cannot be opened for writing. A silent run gives up, with status 2.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro DeleteShortcuts TITLE
    Delete "$SMPROGRAMS\${TITLE}.lnk"
    ${If} ${FileExists} "$DESKTOP\${TITLE}.lnk"
        Delete "$DESKTOP\${TITLE}.lnk"
        StrCpy $R9 "was on the desktop"
    ${EndIf}
!macroend

; Only what an installer put there goes, so an archive that someone keeps in the folder stays.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\kvizovka.exe"
    ${If} ${FileExists} "$INSTDIR\kvizovka.exe"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
    ${EndIf}
    Delete "${PROGRAM}"
    Delete "$INSTDIR\kvizovka.exe"
    StrCpy $R9 ""
    !insertmacro EachName DeleteShortcuts
!macroend

!macro Associate ROOT CLASSES ENDING KIND TITLE
    WriteRegStr ${ROOT} "${CLASSES}${ENDING}" "" "${KIND}"
    WriteRegStr ${ROOT} "${CLASSES}${KIND}" "" "${TITLE}"
    WriteRegStr ${ROOT} "${CLASSES}${KIND}\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr ${ROOT} "${CLASSES}${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

; Another program may have taken the ending since.
!macro Dissociate ROOT CLASSES ENDING KIND TITLE
    ReadRegStr $0 ${ROOT} "${CLASSES}${ENDING}" ""
    ${If} $0 == "${KIND}"
        DeleteRegValue ${ROOT} "${CLASSES}${ENDING}" ""
        DeleteRegKey /ifempty ${ROOT} "${CLASSES}${ENDING}"
    ${EndIf}
    DeleteRegKey ${ROOT} "${CLASSES}${KIND}"
!macroend

!macro BothKinds MACRO ROOT CLASSES
    !insertmacro ${MACRO} ${ROOT} "${CLASSES}" ".kvt" "Kvizovka.Tournament" "$(TournamentFile)"
    !insertmacro ${MACRO} ${ROOT} "${CLASSES}" ".kvz" "Kvizovka.Game" "$(GameFile)"
!macroend

!macro FileKinds MACRO
    !insertmacro BothKinds ${MACRO} HKCU "Software\Classes\"
    ; Wine does not read a user's own kinds of file.
    System::Call "ntdll::wine_get_version() p .r0"
    ${If} $0 != "error"
        !insertmacro BothKinds ${MACRO} HKCR ""
    ${EndIf}
    ${RefreshShellIcons}
!macroend

; The language of the last installation, or else the nearest to Windows' own. NSIS knows only the
; old numbers of Serbian, and Croatian and Bosnian share their first part.
!macro GuessLanguage
    ReadRegStr $0 HKCU "${KEY}" "Language"
    ${If} $0 == ""
        System::Call "kernel32::GetUserDefaultUILanguage() i .r0"
    ${EndIf}
    IntOp $0 $0 & 0xFFFF
    IntOp $1 $0 & 0x3FF
    ${If} $1 <> 0x1A
        StrCpy $LANGUAGE ${LANG_ENGLISH}
    ${ElseIf} $0 = 0x041A
    ${OrIf} $0 = 0x101A
        StrCpy $LANGUAGE ${LANG_CROATIAN}
    ${ElseIf} $0 = 0x0C1A
    ${OrIf} $0 = 0x1C1A
    ${OrIf} $0 = 0x281A
    ${OrIf} $0 = 0x301A
        StrCpy $LANGUAGE ${LANG_SERBIAN}
    ${Else}
        StrCpy $LANGUAGE ${LANG_SERBIANLATIN}
    ${EndIf}
!macroend

Function .onInit
    ; A double click too many starts a second installer, which leaves the work to the first.
    System::Call 'kernel32::CreateMutex(p 0, i 0, t "KvizovkaRefereeSetup") p .r1 ?e'
    Pop $0
    ${If} $0 = 183
        SetErrorLevel 2
        Quit
    ${EndIf}
    !insertmacro GuessLanguage
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro GuessLanguage
FunctionEnd

Function PutOnDesktop
    CreateShortcut /NoWorkingDir "$DESKTOP\$(Program).lnk" "${PROGRAM}"
FunctionEnd

; The checks are here, since the chosen language holds only after .onInit.
Section
    ${IfNot} ${AtLeastBuild} 17763
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
        SetErrorLevel 3
        Quit
    ${EndIf}
    ReadRegStr $0 HKCU "${KEY}" "DisplayVersion"
    ${VersionCompare} "$0" "${VERSION}" $1
    ${If} $1 == 1
    ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_DEFBUTTON2|MB_ICONEXCLAMATION "$(NewerHere)" /SD IDNO IDNO`
        SetErrorLevel 4
        Quit
    ${EndIf}

    ; An older version's libraries and migrations must not mix with these.
    !insertmacro RemoveProgram
    ; Version 0.1.0 was installed by Inno Setup.
    Delete "$INSTDIR\unins000.exe"
    Delete "$INSTDIR\unins000.dat"
    DeleteRegKey HKCU "${KEY}_is1"

    ClearErrors
    SetOutPath "$INSTDIR"
    File "${FOLDER}\*.exe"
    File /r /x "${NAME}.exe" /x kvizovka.exe "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "$(NotWritten)" /SD IDOK
        SetErrorLevel 5
        Abort
    ${EndIf}
    ${IfNot} ${Silent}
        FileOpen $0 "$INSTDIR\language.txt" w
        FileWrite $0 "$(Code)"
        FileClose $0
        WriteRegStr HKCU "${KEY}" "Language" "$LANGUAGE"
    ${EndIf}

    CreateShortcut /NoWorkingDir "$SMPROGRAMS\$(Program).lnk" "${PROGRAM}"
    ${If} $R9 != ""
        Call PutOnDesktop
    ${EndIf}
    !insertmacro FileKinds Associate

    WriteRegStr HKCU "${KEY}" "DisplayName" "$(Program)"
    WriteRegStr HKCU "${KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${KEY}" "DisplayIcon" "${PROGRAM}"
    WriteRegStr HKCU "${KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${KEY}" "NoRepair" 1
    WriteRegDWORD HKCU "${KEY}" "EstimatedSize" ${KILOBYTES}
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\language.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    !insertmacro FileKinds Dissociate
    DeleteRegKey HKCU "${KEY}"
SectionEnd
