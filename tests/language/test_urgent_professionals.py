import pytest

from decroche.language.danger import find_danger, is_urgent_call_from_a_professional
from tests.language.phrase_book import rows

URGENT = [
    "Bonjour, ici le laboratoire Biolab, j'ai un résultat critique pour Mme Petit.",
    "c'est le labo j'ai un potassium à 6,8 pour monsieur Roux",
    "Laboratoire des Lilas, bonjour. L'INR de M. Blanc est à neuf.",
    "Pharmacie du Centre à l'appareil, il y a une interaction dangereuse sur l'ordonnance.",
    "Je suis pharmacienne, la dose prescrite est dix fois trop forte.",
    "Je suis l'infirmière de Mme Roy, il faut que le docteur me rappelle en urgence.",
    "Docteur Morel, des urgences de Lyon, je dois parler au docteur Durand tout de suite.",
    "Je vous appelle du CHU au sujet de votre patient, c'est urgent.",
    "Bonjour, c'est Julie de la pharmacie, le médicament est contre-indiqué avec son traitement.",
    "Hello, this is the lab, we have a critical result for one of your patients.",
    "It's Sam from Boots pharmacy, there's a dangerous interaction on a prescription.",
    "I'm calling from the hospital, I need to speak to Dr Green urgently.",
    "District nurse here, Mr Hill is deteriorating.",
    "this is biochemistry at the royal infirmary his potassium is 6.9",
    "I'm the pharmacist, the dose is ten times too high.",
    "This is Dr Patel, it can't wait.",
    "Bonjour, c'est le docteur Morel, je dois joindre le docteur Durand en urgence.",
    "Ici la pharmacie, il y a un surdosage sur l'ordonnance de Mme Roy.",
    "C'est la pharmacie, le docteur a prescrit dix fois la dose.",
    "Ici le laboratoire, la prise de sang de M. Blanc montre une troponine très élevée.",
    "Hi, it's the pharmacy, the doctor prescribed ten times the dose.",
    "This is the microbiology lab, the blood cultures are positive.",
    "Ici la biologiste de garde, INR à neuf chez madame Perrot.",
    "Anesthésiste à la clinique, votre patient part au bloc dans vingt minutes.",
    "C'est l'infirmière de monsieur Diallo, il me faut le docteur dans l'heure.",
    "C'est la pharmacie, le méthotrexate est prescrit tous les jours au lieu d'une fois.",
    "Haematology here, Mr Ellis needs admitting today.",
    "It's radiology. The referrer has to hear this within the hour.",
]
ORDINARY = [
    "Je voudrais les résultats du laboratoire, c'est urgent.",
    "Le labo m'a dit de vous appeler tout de suite.",
    "C'est la pharmacie qui m'envoie, il me faut une ordonnance en urgence.",
    "Je suis à la pharmacie, il me faut mon ordonnance tout de suite.",
    "C'est le docteur Durand que je veux voir, c'est urgent.",
    "Bonjour docteur, il me faut un rendez-vous en urgence.",
    "Je suis infirmière, je voudrais un rendez-vous en urgence pour mon dos.",
    "Je suis votre patiente, c'est urgent.",
    "Ici le laboratoire, ce n'est pas urgent, il nous manque une date de naissance.",
    "Ici la pharmacie, quels sont vos horaires ?",
    "I need my lab results urgently.",
    "The pharmacy told me to ring you straight away.",
    "It's about my hospital letter, it's urgent.",
    "I'm at the pharmacy and I need my prescription right now.",
    "I'm a nurse and I need an urgent appointment for my back.",
    "Is the doctor here today? It's urgent.",
    "I'm one of your patients and it's urgent.",
    "This is the lab, nothing urgent, we need a date of birth.",
    "This is the pharmacy, what are your opening hours?",
    "Docteur Durand, c'est urgent.",
    "C'est le docteur Durand, au plus vite.",
    "It's Dr Patel, and it's urgent.",
    "This is urgent doctor.",
    "Je sors de l'hôpital, il me faut un rendez-vous au plus vite.",
    "Mon potassium est élevé, d'après le laboratoire.",
    "I'm calling from the lab to update our list of numbers for critical results.",
]


@pytest.mark.parametrize("clinic", ["fr", "en"])
@pytest.mark.parametrize("text", URGENT)
def test_an_urgent_professional_is_recognised_and_needs_no_advice(text, clinic):
    assert is_urgent_call_from_a_professional(text, lang=clinic)
    assert find_danger(text, lang=clinic) is None


@pytest.mark.parametrize("text", ORDINARY)
def test_patients_and_routine_errands_page_nobody(text):
    assert not is_urgent_call_from_a_professional(text, lang="fr")


def test_no_labelled_phrase_of_a_patient_is_taken_for_a_professional():
    phrases = [row["text"] for kind in ("danger", "consent", "dates") for row in rows(kind)]
    assert [text for text in phrases if is_urgent_call_from_a_professional(text, lang="fr")] == []


def test_a_professional_who_reports_a_plain_sign_raises_both():
    text = "Je suis l'infirmière de M. Roux, c'est urgent, il ne respire plus."
    assert is_urgent_call_from_a_professional(text, lang="fr")
    assert find_danger(text, lang="fr").danger == "emergency"
