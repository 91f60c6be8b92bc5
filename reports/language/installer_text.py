"""The words of the Windows installer, by their names in its script."""

from reports.language import N_

TEXTS = {
    "Program": N_("Kvizovka Referee"),
    "Welcome": N_(
        "This installs the program for you alone. It needs no administrator and no internet."
    ),
    "ArchiveStays": N_(
        "Your tournaments are kept apart from the program. A new version or an uninstall leaves "
        "them as they are."
    ),
    "Installed": N_("The program is installed. You will find it in the Start menu."),
    "Open": N_("Open the program"),
    "OnDesktop": N_("Put a shortcut on the desktop"),
    "StillOpen": N_("The program is still open. Close it, and try again."),
    "NewerHere": N_(
        "A newer version is installed, and this one may not open its archive. Install it anyway?"
    ),
    "OldWindows": N_("The program needs 64-bit Windows 10, version 1809 or newer."),
    "NotWritten": N_(
        "Some files could not be written. Make room on the disk, and run the installer again."
    ),
    "Uninstall": N_("This removes the program. Your tournaments and their backups stay here:"),
    "TournamentFile": N_("Kvizovka tournament"),
    "GameFile": N_("Kvizovka game record"),
}
PORTABLE = N_(
    "Unpack the whole folder, onto a USB stick if you like, and start {program}. While this file "
    "is here, the program keeps its archive and the backups in this folder. For a new version, "
    "unpack it over this one."
)
