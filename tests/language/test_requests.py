"""In each table, "|" parts the phrases."""

import pytest

from decroche.language.requests import (
    asks_for_a_person,
    detect_staff_request,
    is_filler,
    objects_to_recording,
    says_not_understood,
)
from tests.language import phrase_book


def rows(table):
    return [
        (*key, " ".join(phrase.split()))
        for key, block in table.items()
        for phrase in block.split("|")
    ]


RECORDING = {
    ("fr", True): """Je ne veux pas être enregistrée | je veux pas qu'on m'enregistre
        | je ne veux pas de transcription | je ne veux pas que vous gardiez ce que je dis
        | Je ne veux pas que ce soit conservé. | Je m'oppose à ce que ce soit conservé.
        | Arrêtez l'enregistrement s'il vous plaît | ne m'enregistrez pas
        | je m'y oppose | on peut éviter l'enregistrement ? | je m'y oppose, pas
        d'enregistrement | Je refuse que cet appel soit enregistré | vous pouvez couper
        l'enregistrement ? | je préfère ne pas être enregistré | ça me dérange d'être enregistré
        | Effacez ce que vous avez enregistré | je m'oppose à l'enregistrement | merci de ne pas
        enregistrer | enregistré ? non, je ne suis pas d'accord | je veux un rendez-vous mais sans
        être enregistré | je ne veux pas de rendez-vous enregistré par un robot, arrêtez
        d'enregistrer""",
    ("fr", False): """C'est enregistré ? | ça ne me dérange pas d'être enregistré | mon rendez-vous
        n'est pas enregistré | n'enregistrez pas ce numéro | je ne suis pas enregistré chez vous
        | vous pouvez enregistrer | je n'ai rien contre l'enregistrement | je ne veux pas lundi
        | supprimez le rendez-vous que vous avez enregistré | je ne suis pas encore enregistrée""",
    ("en", True): """I don't want to be recorded | Please stop recording | don't record this
        | Can you turn off the recording? | I do not consent to this call being recorded | I'd
        rather not be recorded | I'm not comfortable being recorded | delete the recording
        | no recording please | I object to the recording | could you switch the recording off
        | can we do this without being recorded | I never agreed to be recorded
        | I don't want a transcript kept | don't keep a copy of this conversation
        | Please don't keep a transcript. | I don't want it kept. | I don't consent.
        | I object to that. I need an appointment. | I'd prefer you didn't record me""",
    ("en", False): """Is this being recorded? | I don't mind being recorded | you have no record of
        me | can you delete my medical record | no need to stop recording | I don't want Monday
        | I don't want the tape on my knee again | don't record that number, it's my old one
        | can I have a session without taping? | no, recording is fine""",
}
PERSON = {
    ("fr", True): """Je voudrais parler à quelqu'un | passez-moi la secrétaire | un humain s'il vous
        plaît | Est-ce que je peux parler à une vraie personne ? | je veux pas parler à un robot
        | vous pouvez me passer le docteur Morel ? | transférez-moi | le secrétariat | je peux avoir
        l'accueil ? | mettez-moi en relation avec le cabinet | il n'y a pas quelqu'un à qui parler ?
        | j'aimerais joindre le secrétariat | je veux un être humain
        | je voudrais parler à M. Morel | mettez-moi la secrétaire | mettez-moi quelqu'un""",
    ("fr", False): """Vous êtes une vraie personne ? | c'est pour quelqu'un d'autre | la secrétaire
        m'a dit de rappeler | je voudrais voir le docteur | pas besoin de me passer quelqu'un | je
        dois en parler à mon médecin | un rendez-vous avec quelqu'un de disponible | je viens de
        parler à la secrétaire | n'importe quelle personne | je voudrais laisser un message à la
        secrétaire | le médecin m'a dit de parler à un kiné | je peux avoir quelqu'un d'autre que
        Mme Durand ? | avec quelqu'un | Mettez-moi mardi | oui mettez-moi ce créneau | mettez-moi
        plutôt la semaine prochaine | mettez-moi en liste d'attente""",
    ("en", True): """Can I speak to someone? | I want a real person | put me through to reception
        | operator | Human, please. | I don't want to talk to a machine | could you transfer me
        | is there anyone I can talk to | get me the receptionist | I need to talk with a member of
        staff | let me talk to a human""",
    ("en", False): """Are you a real person? | am I speaking to a human | it's for someone else | I
        spoke to the receptionist yesterday | I'd like to see a doctor | I don't need to speak to
        anyone | anyone is fine | my doctor told me to talk to a physio | I'll need to talk to my
        doctor first | can you transfer me to Thursday | I'd like the receptionist to call me
        back""",
}
STAFF_REQUESTS = {
    ("fr", "late"): """Je vais être en retard | j'aurai dix minutes de retard | je suis coincé dans
        les bouchons | je ne serai pas à l'heure | prévenez le kiné que j'arrive avec un peu de
        retard | mon train est retardé | j'arriverai un quart d'heure plus tard""",
    ("fr", "home_visit"): """Vous faites des visites à domicile ? | est-ce que le docteur peut venir
        chez moi | il faudrait que quelqu'un passe à la maison | le kiné se déplace ? | pour des
        soins chez ma mère, à son domicile""",
    ("fr", "call_back"): """Pouvez-vous me rappeler ? | je voudrais être rappelée | rappelez-moi
        demain | dites au docteur de me rappeler | est-ce qu'on peut me recontacter | qu'elle
        m'appelle quand elle peut | vous pouvez me rappeler plus tard | merci de me rappeler dès que
        possible""",
    ("fr", "message"): """Je voudrais laisser un message | vous pouvez prendre un message ? | c'est
        un message pour Mme Durand | dites-lui que j'ai mes résultats | pouvez-vous dire au docteur
        que ça va mieux""",
    ("fr", None): """Je voudrais un rendez-vous plus tard | je ne me rappelle plus | je m'appelle
        Camille | pouvez-vous me rappeler l'heure de mon rendez-vous | rappelez-moi l'adresse | je
        rappellerai | pas de message | je ne serai pas en retard | j'ai reçu un message | j'ai un
        retard de règles | mon fils a un retard de langage | pas besoin de me rappeler | je suis
        chez moi lundi | je vais passer chez moi avant | c'est mon numéro de domicile | non je ne
        veux pas laisser de message | je n'arrive pas à me rappeler""",
    ("en", "late"): """I'm running late | I'll be about ten minutes late | I'm stuck in traffic
        | I won't make it on time | tell the physio I'm going to be late | running a bit behind""",
    ("en", "home_visit"): """Do you do home visits? | can the doctor come to my house | she needs to
        be seen at home | could someone come out""",
    ("en", "call_back"): """Can someone call me back? | I'd like a callback | ask the doctor to ring
        me | please give me a call | could you get back to me""",
    ("en", "message"): """I'd like to leave a message | can you take a message | tell the doctor
        that I feel better | could you let Dr. Hale know | please pass this on""",
    ("en", None): """Do you have anything late? | late afternoon is best | that is too late | I'd
        like it to be as late as possible | I'll call back later | you can call me Sam | no message
        | I won't be late | I got a text message | no need to call me back | I'm at home on Monday
        | is the clinic open late | can you send me a text message | my period is late""",
}
NOT_UNDERSTOOD = {
    ("fr", True): """Pardon, je n'ai pas bien entendu. | Je n'ai pas compris le jour. | Pouvez-vous
        répéter ? | Je vous entends mal. | Je ne suis pas sûre d'avoir compris. | Je n'ai pas bien
        noté le nom. | Pardon ? | Je ne vous ai pas entendue.""",
    ("fr", False): """J'ai bien compris. | Je n'ai pas de créneau lundi. | Je répète : lundi.
        | Entendu. | Voulez-vous que je répète ? | Pardon, ce créneau est pris.""",
    ("en", True): """Sorry, I didn't catch that. | I did not get the name. | Could you say that
        again? | I'm not sure I understood. | I'm having trouble hearing you. | Sorry? | Didn't
        quite catch that. | I'm afraid I don't understand.""",
    ("en", False): """I understand. | I cannot find any slot. | Shall I repeat that? | Sorry, that
        slot is taken. | I can't make that booking. | Would you like me to repeat it? | I couldn't
        get you a slot.""",
}
FILLERS = {
    ("fr", True): "| euh | Hum, hum. | mmh | [toux] | (rires) | ah | Heu... | mm-hmm | ...",
    ("fr", False): "oui | non | euh non | ok | euh, lundi | attendez | 06 | [toux] pardon | eu",
    ("en", True): "um | Uh... | erm | hmm | *coughs* | <noise> | uh-huh | Ahem. | oh",
    ("en", False): "yes | no | um, wait | okay | he | oh no | uh-uh | me | her",
}


@pytest.mark.parametrize(("lang", "expected", "text"), rows(RECORDING))
def test_objects_to_recording(lang, expected, text):
    assert objects_to_recording(text, lang=lang) is expected


@pytest.mark.parametrize(("lang", "expected", "text"), rows(PERSON))
def test_asks_for_a_person(lang, expected, text):
    assert asks_for_a_person(text, lang=lang) is expected


def test_no_labelled_yes_or_day_is_taken_for_a_wish_to_be_transferred():
    yeses = [row for row in phrase_book.rows("consent") if row["label"] == "yes"]
    turns = [*yeses, *phrase_book.rows("dates")]
    assert [row for row in turns if asks_for_a_person(row["text"], lang=row["lang"])] == []


@pytest.mark.parametrize(("lang", "expected", "text"), rows(STAFF_REQUESTS))
def test_detect_staff_request(lang, expected, text):
    assert detect_staff_request(text, lang=lang) == expected


@pytest.mark.parametrize(("lang", "expected", "text"), rows(NOT_UNDERSTOOD))
def test_says_not_understood(lang, expected, text):
    assert says_not_understood(text, lang=lang) is expected


@pytest.mark.parametrize(("lang", "expected", "text"), rows(FILLERS))
def test_is_filler(lang, expected, text):
    assert is_filler(text, lang=lang) is expected
