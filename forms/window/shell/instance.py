"""One window for each archive: a later start hands its files to the first, and ends."""

import hashlib
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QDir, QEvent, QLockFile, QObject, Signal
from PySide6.QtGui import QFileOpenEvent

from forms.window.widgets.shield import shielded

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

# In milliseconds. The other window may be starting on a slow laptop, or making its last backup.
_PATIENCE, _PAUSE = 60_000, 100
_ANY_PROCESS = -1


class Instance(QObject):
    """The lock says at once which start is the first, long before its window can listen."""

    # With the later start's files, which may be none.
    called = Signal(list)

    def __init__(self, archive: Path) -> None:
        super().__init__()
        whose = os.path.normcase(f"{Path.home()}\n{archive.resolve()}")
        self._name = f"kvizovka-{hashlib.sha256(os.fsencode(whose)).hexdigest()[:20]}"
        self._lock = QLockFile(QDir.temp().filePath(f"{self._name}.lock"))
        self._server: QLocalServer | None = None

    def hand_over(self, files: Sequence[Path]) -> bool:
        """False if this start must go on: it is the first, or the first does not answer."""
        deadline, pause = QDeadlineTimer(_PATIENCE), 0
        while not self._lock.tryLock(pause):
            if self._lock.error() != QLockFile.LockError.LockFailedError or deadline.hasExpired():
                break
            if self._send(files, deadline):
                return True
            pause = _PAUSE
        return False

    def _send(self, files: Sequence[Path], deadline: QDeadlineTimer) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_PAUSE):
            return False
        if sys.platform == "win32":
            import ctypes

            # Only the program that was just started may give the foreground away.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write(json.dumps([str(file.absolute()) for file in files]).encode() + b"\n")
        socket.flush()
        # A window that closes just now gives no answer, and this start then takes its place.
        return socket.waitForReadyRead(deadline.remainingTime())

    def listen(self) -> None:
        if self._server or not self._lock.isLocked():
            return
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        # A crash leaves its socket behind.
        QLocalServer.removeServer(self._name)
        self._server.listen(self._name)

    def _accept(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            socket.disconnected.connect(socket.deleteLater)
            self._read(socket)

    def _read(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine():
            names = json.loads(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            self.called.emit([Path(name) for name in names])

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS starts no second program, and sends the application each file as an event."""
        if opening := isinstance(event, QFileOpenEvent) and event.file():
            self.called.emit([Path(opening)])
        return bool(opening)

    def close(self) -> None:
        """Call it once the archive is closed, since a start that waits will then open it."""
        if self._server:
            self._server.close()
        self._lock.unlock()
