"""What a reply to a text may say in English."""

from decroche.language.sms_replies import ReplyWords

WORDS = ReplyWords(
    polite=(
        "please|pls|plz|thanks?( you)?|thx|ta|cheers|hello|hi|(very|so) much|a lot|many|kindly"
        "|regards|bye"
    ),
    padding="ok|no|all|it|this|that|now|just|to|any ?more|again|me|this number",
    determiner=(
        "me|the|your|this|these|those|all|any|more|further|other|my|of|from|with|for|you to|to"
        "|text|appointment"
    ),
    texts="messages?|notifications?|texts?|txts?|reminders?",
    send="send(ing)?|receiv(e|ing)|get(ting)?",
    write=r"contact\w*|text(ing|ed)?|txt(ing)?|messag(e|ing)|spam\w*|harass\w*|bother(ing)?",
    cease="stop|refuse|quit|cancel|end|disable|(turn|switch) off|no more|enough|discontinue",
    refuse=(
        "(i )?(do not|don t|dont|no longer) (want|wish|need)( to)?|(i )?(d |would )?rather not"
        "|(i )?(d |would )?prefer not to|no need( to)?|(?<!i )(do not|don t|dont|never)( ever)?"
    ),
    be="be",
    someone_else="you|my|the|him|her",
    remove="remove|take|delete",
    me="me",
    my_number="my number",
    off="off",
    lists="(list|mailing list|database|system)s?",
    no="no",
    negation="not|t|dont|never|why|did you",
    after_negation="want|wish|mean|to|me",
    other_things=r"waiting list|appointment|session|class|vaccin\w*",
    kind_of_text="reminder|text",
    opt_out_alone="end|quit|revoke",
    sentence_start="please|i|you|wrong|and|but|this is|it s|who",
    start="start|unstop",
    cancellation=(
        r"cancel\w*|call off|(can t|cant|cannot|won t|wont|unable to) (make|come|attend|be there)"
        "|(not|won t be) (be )?(coming|able to)"
    ),
    appointments="appointment|sessions?",
    yes=(
        "ok(ay)?|yes|1|taken|got it|will do|(i m |i am )?on it"
        "|(i ll|i will) (take|call|deal with|handle)( it| this| her| him| them)?( back)?"
    ),
    with_a_yes="no (problem|worries)|now|right away",
    who_is_this="contact|info",
    help="help",
    refusals=(
        "{reject} {which}({send}( me)?( these| them)?|these){end}"
        "|{texts} (to )?(stop|off){end}"
        "|(i (want|wish|would like|d like) to )?(unsub(scribe)?|opt(ing)? ?(me )?out)"
        "|leave me alone"
    ),
)
