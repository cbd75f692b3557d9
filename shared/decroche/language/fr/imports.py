"""The French words that an import recognises in a clinic's files."""

from decroche.language.imports import ImportWords, word_set, word_sets

_FEMININE = "(?: ?e)?"

WORDS = ImportWords(
    synonyms=word_sets(
        name="nom noms",
        surname="patronyme",
        family="famille",
        usual="usage usuel habituel",
        married="marital",
        forename="prenom prenoms",
        full="complet",
        birth="naissance naiss nais ne",
        dob="ddn dn dtn anniversaire",
        phone="telephone telephones tel tph",
        mobile="mobile portable gsm cellulaire port",
        home="domicile dom maison personnel perso prive",
        landline="fixe",
        main="principal",
        second="secondaire autre",
        number="numero num n",
        id="identifiant ref reference",
        patient="patient patiente patients client cliente clients beneficiaire",
        appointment="rdv rendezvous",
        visit="visite consultation seance",
        date="date le",
        day="jour",
        time="heure",
        start="debut",
        end="fin",
        duration="duree",
        minutes="minutes min mn",
        status="statut",
        reason="motif cause",
        by="par",
        practitioner=(
            "praticien praticienne kine kinesitherapeute therapeute soignant intervenant "
            "professionnel osteopathe dentiste"
        ),
        doctor="medecin docteur",
        notes="note notes remarque remarques commentaire commentaires observations",
        death="deces decede decedee dcd",
        alive="vivant",
        child="enfant dependant",
        evening="soir",
        sms="sms texto textos",
        refuse="refus refuse refuses",
        reminder="rappel rappels",
        consent="consentement accord accepte acceptes autorise autorises",
        cancelled="annule annulee annulation supprime suppression",
    ),
    idioms=(("rendez vous", "rdv"), (r"\bayants? droits?\b", "dependant")),
    headings={
        "birth_name": ("nom de naissance", "nom de jeune fille, nom patronymique", "née"),
        "name": ("nom et prénom", "identité"),
        "birth_date": ("date de naissance", "née le"),
        "no_texts": ("", "pas de sms, sans sms, ne pas envoyer de sms, refus sms"),
        "takes_texts": ("sms", "rappel par sms"),
        "time": ("heure de début", "horaire, horaires, créneau"),
        "all_day": ("journée entière, toute la journée",),
        "show_as": ("", "disponibilité, afficher la disponibilité"),
        "title": ("objet, sujet, titre",),
        "practitioner": ("agenda, praticien", "avec", "vu par", "ressource"),
        "visit": ("motif", "acte, soin", "prestation"),
        "status": ("statut", "état"),
    },
    vague_headings=word_set("avec née"),
    fillers=word_set(
        "de du des d la les l et s e en est valeur obligatoire facultatif format local locale "
        "jj mm aa aaaa hh ss"
    ),
    joining_words=word_set("de du"),
    relatives=word_set(
        "urgence urgences prevenir contacter confiance proche aidant parent parents mere pere "
        "maman papa conjoint epoux tuteur tutelle responsable representant parente"
    ),
    offices=word_set("traitant prescripteur adresseur employeur pharmacie ecole"),
    about_the_record=word_set(
        "assistant assistante bureau pro saisie modification modifie maj inscription depart libelle"
    ),
    unrelated=word_set(
        "assure assuree titulaire payeur societe organisation entreprise travail voiture radio fax "
        "telecopie mutuelle assurance caisse creation cree prise pris ajout export relance arrivee "
        "dernier derniere prochain prochaine precedent ancien ordonnance prescription facture "
        "facturation paiement reglement mariage marketing limite delai frais lien url nombre nb "
        "total age lieu ville commune pays departement rang zone adresse rue email mail indicatif "
        "extension deuxieme phonetique"
    ),
    number_labels=word_set("libelle type"),
    contact_details=word_set("lien relation qualite adresse email mail ville tel portable fixe"),
    first_name="prenom",
    last_name=r"\bnom",
    first_name_comes_first="",  # French lists are written either way.
    day_letters="jj",
    year_letter="a",
    yes=word_set("oui o vrai"),
    no=word_set("non n faux f"),
    nothing="inconnue?|aucun|néant|non renseignée?",
    totals=word_set("total totaux"),
    footer=(
        r"(sous |grand )?tota(l|ux)|nombre|nb|page \d+|exporte?|imprime|edite|genere|fin d[eu]|"
        r"\d+ (patients?|lignes?|rdv|rendez vous|resultats?)"
    ),
    statuses={
        "booked": f"(a venir|confirme|a confirmer|prevu|planifie|reserve){_FEMININE}",
        "arrived": (
            "(vu|venu|honore|present|arrive|termine|effectue|realise|en salle d attente|"
            f"en consultation){_FEMININE}"
        ),
        "absent": f"(absent|absent non excuse|non honore|pas venu|lapin){_FEMININE}",
        "cancelled": (
            "(annule|annule par le patient|annule par le praticien|supprime|deplace|reporte|"
            f"absent excuse|excuse){_FEMININE}"
        ),
    },
    free_time="libre|disponible",
    refuses_texts="stop|refus|refuse",
    phone_prefix="t[eé]l",
    between_numbers="ou|et",
    date_fillers=word_set("le a er"),
    after_the_hour="heures?",
    hours="heures?",
    minutes="minutes?",
    until="à",
    universal_time=frozenset({"temps universel"}),
    patient_titles="m|mr|mme|mlle|melle|dr|monsieur|madame|mademoiselle|docteur",
    surname_particles=word_set("de du des le la"),
    mens_titles=word_set("m mr monsieur"),
    womens_titles=word_set("mme mlle madame"),
    other_titles=word_set("dr docteur pr"),
    around_a_practitioner=word_set(
        "agenda planning de du d kine masseur kinesitherapeute osteopathe medecin dentiste"
    ),
    not_the_practitioner=(
        "rempl|assist|intern|secr|collab|stagiaire|fils|fille|salle|cabinet|equipe|infirm|"
        "domicile|ancien"
    ),
    dead="decedee?(?: e)?|d ?c ?d|deces",
    before_dead="patient|inacti|archiv|sorti",
    before_a_date="le|en",
    dead_beside_a_name="d[ée]c[ée]d[ée]e?|dcd",
    hint_of_death=r"d[ée]c|d\.?c\.?d",
    alive="vivante?|en vie|active|actif",
    negation="non|pas",
    cancelled=r"annul[ée]e?|d[ée]sist\w+",
    before_cancelled="rdv|rendez.vous|s[ée]ance|consultation|patient|client",
)
