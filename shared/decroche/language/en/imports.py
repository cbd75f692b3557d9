"""The English words that an import recognises in a clinic's files."""

from decroche.language.imports import ImportWords, word_set, word_sets

WORDS = ImportWords(
    synonyms=word_sets(
        name="name names",
        surname="surname surnames lname",
        family="family",
        usual="usual",
        married="married",
        forename="forename forenames fname",
        full="full",
        birth="birth born",
        dob="dob birthday",
        phone="phone phones telephone telephones tel ph",
        mobile="mobile cell cellular mob wireless whatsapp",
        home="home hm personal private",
        landline="landline",
        main="main primary",
        second="second secondary other alternate alternative alt additional 2 3 4 5",
        number="number numbers num nr",
        id="id identifier ref reference",
        patient="patient patients client clients customer beneficiary pt pat",
        appointment="appointment appointments appt apt",
        visit="visit consultation session",
        date="date dt on",
        day="day",
        time="time hour",
        start="start starts begin begins",
        end="end ends finish stop",
        duration="duration length",
        minutes="minutes min mins",
        status="status",
        reason="reason cause",
        by="by",
        practitioner=(
            "practitioner therapist physio physiotherapist clinician provider staff dentist"
        ),
        doctor="doctor",
        notes="notes note comment comments observations",
        death="death deceased dead died dod",
        alive="alive",
        child="child dependent dependant",
        evening="evening",
        sms="sms texts",
        refuse="refuse refuses refused",
        reminder="reminder reminders",
        consent="consent accept accepts allow allowed",
        cancelled="cancelled canceled cancel cancellation deleted",
        legal="legal",
        flag="flag",
    ),
    idioms=(("d o b", "dob"), (r"\bcontact (number|no)\b", "contact phone")),
    headings={
        "last_name": ("usual name, family name, last name, surname",),
        "first_name": ("usual forename, forename, first name, given name, first, given",),
        "birth_name": ("birth name, birth surname, birth family name", "maiden name, maiden"),
        "name": (
            "name forename, surname forename, surname first name, first name last name, full name",
            "patient, display name, child",
        ),
        "last_name name": ("name, last, family, married name",),
        "birth_date": ("birth date, dob, dob date", "birth"),
        "phone second_phone": (
            "mobile, mobile phone, home mobile, home mobile phone, sms number, sms phone, "
            "phone, main phone, day phone, home phone, landline, landline phone, home landline, "
            "home landline phone, evening phone, "
            "second mobile, second mobile phone, second phone, second home phone",
        ),
        "patient_id": (
            "patient id, doctolib patient id, patient number, patient no, patient code, pid, mrn, "
            "ipp, dossier number, dossier no, chart number, medical record number, external id",
        ),
        "id": ("id, booking id, appointment number",),
        "no_texts": (
            "no notifications for doctor appointment, no notifications, no sms",
            "sms opt out, opt out, stop sms, do not text, do not contact",
        ),
        "takes_texts": ("sms, sms consent, hipaa allow sms, sms opt in, sms reminder",),
        "deceased": ("death, alive",),
        "cancelled": ("cancelled",),
        "date": ("start date, date, day",),
        "time": ("start time, time",),
        "date time": ("start, start date time, date time, when, appointment",),
        "end_date": ("end date",),
        "end_time": ("end time",),
        "end_time end_date": ("end, end date time",),
        "duration": ("duration, minutes",),
        "all_day": ("all day, all day event",),
        "show_as": ("show time as, show as",),
        "title": ("subject, title, summary",),
        "practitioner": (
            "agenda, practitioner, practitioner member, team member, usual practitioner",
            "with, doctor, calendar",
            "seen by",
            "resource",
        ),
        "visit": (
            "reason, reason for, type",
            "visit",
            "service, treatment, appointment name, visit name",
        ),
        "status": ("status, booking status", "state"),
    },
    vague_headings=word_set(
        "first given last family patient appointment visit with when minutes state"
    ),
    fillers=word_set(
        "of the and s at in is 1 value required optional format local locale dd mm yy yyyy hh ss"
    ),
    joining_words=word_set("of id dt"),
    relatives=word_set(
        "emergency kin nok parent parents mother father mum mom dad spouse partner guardian "
        "guardians carer caregiver responsible guarantor relationship"
    ),
    offices=word_set("referring referrer gp pcp employer pharmacy school"),
    about_the_record=word_set(
        "assistant manager office user modification modified updated update registration "
        "registered archived label file"
    ),
    unrelated=word_set(
        "insured subscriber holder payer referral referred regular company organization "
        "organisation work wk business biz car radio tty tdd fax pager insurance creation created "
        "added export reminder arrival arrived next previous old prescription invoice billing "
        "payment marketing deadline policy fee link url count total age place city country zone "
        "address street email mail prefix suffix extension ext middle phonetic yomi preferred "
        "nick short"
    ),
    number_labels=word_set("label type"),
    contact_details=word_set("relation address email mail city phone mobile landline"),
    first_name="first|forename",
    last_name="last|surname",
    first_name_comes_first="name",
    day_letters="dd",
    year_letter="y",
    yes=word_set("yes y true t"),
    no=word_set("no n false f"),
    nothing="none|unknown",
    totals=word_set("total"),
    footer=(
        r"(grand |sub)?total|count|page \d+|export(ed)?|generated|printed|end of|"
        r"\d+ (patients?|rows?|records?|appointments?|results?)"
    ),
    statuses={
        "booked": "booked|scheduled|confirmed|upcoming|unconfirmed|tentative",
        "arrived": "arrived|seen|attended|completed|done|checked in",
        "absent": "absent|no show|dna|did not attend|missed",
        "cancelled": (
            "cancelled|canceled|cancelled by patient|cancelled by client|deleted|moved|rescheduled"
        ),
    },
    free_time="free",
    refuses_texts="stop|opted out",
    phone_prefix="tel",
    between_numbers="or|and",
    date_fillers=word_set("at the of st nd rd th"),
    after_the_hour="",
    hours="hrs?|hours?",
    minutes="minutes?",
    until="to",
    universal_time=frozenset({"universal time"}),
    patient_titles="mr|mrs|ms|miss|dr",
    surname_particles=word_set("van von der den da di del dos el"),
    mens_titles=word_set("mr"),
    womens_titles=word_set("mrs ms miss"),
    other_titles=word_set("dr doctor"),
    around_a_practitioner=word_set("calendar s physio physiotherapist osteopath dentist"),
    not_the_practitioner="locum|cover|assist|intern|secr|student|junior|jr|room|team|nurse",
    dead="deceased|dead|died|r ?i ?p",
    before_dead="patient|inacti|archiv",
    before_a_date="on|in",
    dead_beside_a_name="deceased",
    hint_of_death=r"dec|dead|died|r\.?i\.?p\b",
    alive="alive|living|active?",
    negation="not",
    cancelled=r"cancell?ed|late cancel\w*",
    before_cancelled="appointment|consultation|patient|client",
)
