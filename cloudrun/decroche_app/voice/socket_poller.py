"""Reads all the callers' sockets in one go, on the beat: their frames arrive out of step."""

import asyncio
import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from decroche import beat

_BYTES_WORTH_WAKING_FOR = 4096

_log = logging.getLogger(__name__)


class Rounds:
    def __init__(self) -> None:
        self._readers: dict[asyncio.Transport, tuple[int, Callable[[bytes], None]]] = {}
        self._is_going = False

    def add(self, transport: asyncio.Transport, receive: Callable[[bytes], None]) -> None:
        """For a connection without TLS. Where the system cannot do this, the loop reads it all."""
        connection = transport.get_extra_info("socket")
        if _wake_only_for(connection, _BYTES_WORTH_WAKING_FOR):
            self._readers[transport] = connection.fileno(), receive
            if not self._is_going:
                self._schedule()

    def remove(self, transport: asyncio.Transport) -> None:
        self._readers.pop(transport, None)

    def _schedule(self) -> None:
        self._is_going = bool(self._readers)
        if self._is_going:
            asyncio.get_running_loop().call_later(beat.seconds_to_wait(), self._go_round)

    def _go_round(self) -> None:
        self._schedule()
        for transport, (descriptor, receive) in list(self._readers.items()):
            is_open = transport.is_reading() and not transport.is_closing()
            if is_open and (data := _read(descriptor)):
                _hand_over(data, receive, transport)


def _wake_only_for(connection: socket.socket, size: int) -> bool:
    """The loop still wakes for the connection's end. Return whether the system can do this."""
    if sys.platform == "linux":  # On macOS and the BSDs, a read too would wait for that much.
        with suppress(OSError):
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, size)
            # gVisor accepts the option, and ignores it.
            return connection.getsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT) > 1
    return False


def _hand_over(data: bytes, receive: Callable[[bytes], None], transport: asyncio.Transport) -> None:
    try:
        receive(data)
    except Exception:  # As the loop would: drop this connection, and go on to the others.
        _log.exception("A connection's data could not be taken in.")
        transport.abort()


def _read(descriptor: int) -> bytes:
    try:
        return os.read(descriptor, _BYTES_WORTH_WAKING_FOR)
    except OSError:  # Nothing has come, or the loop is about to find the connection broken.
        return b""
