"""What the store's users must keep to, which every test checks as it reads and writes."""

from decroche.records.collections import OF_A_CLINIC, OUTSIDE_CLINICS


def is_declared(path):
    match path.split("/"):
        case ["clinics", _, name, _]:
            return any(each.name == name for each in OF_A_CLINIC)
        case [name, _]:
            return name in OUTSIDE_CLINICS
    return False
