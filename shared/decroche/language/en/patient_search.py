"""The English titles that a search for a patient leaves out."""

from decroche.language.patient_search import SearchWords

WORDS = SearchWords(titles=("mr", "mrs", "ms", "miss", "dr"))
