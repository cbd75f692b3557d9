"""The French titles that a search for a patient leaves out."""

from decroche.language.patient_search import SearchWords

WORDS = SearchWords(titles=("m", "mme", "mlle", "monsieur", "madame", "dr"))
