"""The errors that Décroché raises on purpose. Each message is fit to show as it stands."""


class DecrocheError(Exception):
    """The base of them all, here and in the agenda."""


class BadInputError(DecrocheError):
    """A setting, file, argument or frame is wrong. The message names the cause and the mend."""


class UnknownClinicError(BadInputError):
    """No clinic has this id."""


class FormatError(DecrocheError):
    """Stored data is in a format that this release cannot read."""


class StoreError(DecrocheError):
    """The store failed or did not answer. A write may or may not have happened."""


class ConflictError(DecrocheError):
    """A document changed since it was read, so nothing in the batch was written."""


class SlotTakenError(DecrocheError):
    """The slot is no longer free."""


class PatientChangedError(DecrocheError):
    """The patient has gone, or they or their appointments have changed since they were shown."""


class AppointmentChangedError(DecrocheError):
    """The appointment was moved or cancelled since it was read."""


class ArchiveError(DecrocheError):
    """The archive failed or did not answer."""


class EngineError(DecrocheError):
    """The speech engine refused, failed or went away."""


class SpeechModelError(DecrocheError):
    """A local speech model or voice cannot be had. The message says how to get it."""
