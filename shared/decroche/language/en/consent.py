"""What a clear yes may be made of in English. `ConsentWords` explains the notation."""

import re

from decroche.language.consent import ConsentWords, Phrases
from decroche.language.patterns import either, words

# Beside a day, a time or a name, some words may be a question that has lost its mark.
_NO_VALUE_BEFORE = "(?<!§ )"

_VERY = r"(?:(?:very|really|absolutely|perfectly|just|all|totally|quite|exactly|so) )*"
_GREAT = either(
    "perfect|great|fine|lovely|brilliant|excellent|wonderful|fantastic|awesome|super|grand|ideal",
    "correct|good(?! bye)|ok|okay|alright|all right|cool|smashing|spot on|splendid|amazing",
    "marvell?ous|fab|fabulous|terrific|superb|sweet|brill|magic|champion|bang on",
)
_THAT_IS = either(
    "(?:that|it|this|everything)(?: s| is| ll be| will be| d be| would be| should be)|thats",
    "(?:(?:that|it) (?:all )?)?(?:sounds|looks|seems)|(?<=§ )(?:is|s|will be|would be)",
)
_IT = either(
    r" (?:it|that|this)(?: one| slot| time| appointment)?",
    r" (?:the|my) (?:slot|appointment|booking)",
)
_YOU_MAY = r"(?:(?:please|you can|you may|let s|go ahead and|i d like to|i want to|do) )*"

_ANY_CHANGE = Phrases(
    assent=(
        r"yes|yeah|yea|yep|yup|yeh|aye|ok|okay|o k|okey dokey|alright|all right|alrighty|righto",
        r"(?:for )?sure(?: thing)?|of course|absolutely|definitely|certainly|exactly|indeed",
        r"(?:great|good|lovely) stuff|(?:yeah|yes) no(?= (?:that s|it s) (?:\w+ )?(?:fine|great"
        r"|perfect|good))|(?:that|it) s a yes|i (?:said|say) yes",
        r"totally|100 (?:percent|per cent)|you have my (?:ok|okay|go ahead)"
        r"|(?:i m )?happy to (?:go ahead|confirm|proceed)|(?:please )?proceed",
        r"(?:you can|you may|please do|let s) confirm(?: it| that)?|(?:we|you) can do that"
        r"|(?:that s|it s) no (?:trouble|bother|issue)(?: at all)?",
        r"(?:that s|it s) (?:just |exactly )?what i want(?:ed)?"
        r"|that s (?:the idea|the plan|spot on)|(?:i m |i am )?(?:all )?(?:for it|on board)"
        r"|yes sir(?:ee)?",
        r"(?:please )?go (?:right|straight|on) ahead|(?:quite |very |perfectly "
        r"|more than )?happy with (?:that|it)|(?:that )?(?:sounds|seems|looks) (?:about )?right",
        r"(?:that|it|everything) (?:s|is) (?:all )?(?:accurate|confirmed|agreed|acceptable"
        r"|in order|settled|a deal|the right one)|with pleasure|right you are|very much so"
        r"|(?:no|without a) doubt",
        r"obviously(?= yes)|that s (?:exactly|precisely) it"
        r"|i m (?:very )?(?:pleased|delighted|satisfied) with (?:that|it)",
        r"precisely",
        r"agreed|confirmed|(?:it s a )?deal|affirmative|by all means|gladly|you bet|very well",
        rf"{_NO_VALUE_BEFORE}{_VERY}{_GREAT}",
        r"perfect|great|lovely|brilliant|fine",
        r"you(?: ve| have)? got (?:it|that|everything)(?: right)?",
        r"i (?:am|m) happy (?:to go ahead|with it)",
        rf"(?:(?:all )?(?:the|those) details are|(?:that|it) (?:s |is )?all) {_VERY}"
        rf"(?:{_GREAT}|right)",
        rf"{_THAT_IS} {_VERY}(?:{_GREAT}|right)|that s (?:it|the (?:one|1))",
        r"sounds like a plan",
        r"(?:(?:that|it|this) |(?<=§ )|^)(?:works|suits(?: me| us)?)(?: out)?"
        r"(?: (?:(?:very|really) )?(?:well|perfectly|nicely))?",
        r"(?:that|it)(?: ll| will| should| would| d) (?:work|do|suit me)"
        r"(?: (?:well|perfectly|nicely))?",
        rf"i (?:do |can )?(?:confirm|agree|accept){_IT}?",
        r"i m (?:happy|fine|good|ok|okay) with that",
        r"(?:no|not a) (?:problem|worries|bother)(?: at all)?|please do",
        rf"{_YOU_MAY}(?:go ahead|go for it|do (?:it|that))|go on then|let s go",
        rf"(?:please|(?:please )?go ahead and) confirm{_IT}?|(?<=yes )do(?= please|$)",
    ),
    harmless=(
        r"u+[mh]+|e+r+m*|h?mm+|mhm|uh huh|ah|oh|well|so|then|right|why not|in that case",
        r"(?:and )?(?:thanks|thank you)(?: (?:very|so|ever so) much| a lot| a million)?"
        r"(?: for your help)?",
        r"please|cheers|ta|many thanks|(?:much appreciated|i appreciate (?:it|that))",
        r"that s (?:very )?kind",
        r"sir|madam|ma am|bye|good ?bye|take care|have a (?:good|nice|great|lovely) (?:day|one|1)",
        r"(?:for|by|with|to) (?:me|us|him|her)|that s all|i said yes|i m sure|it is|i do|got it",
        r"(?<=yes )sorry(?= yes)|^sorry(?= yes)|(?:(?<=thank you )|(?<=thanks )"
        r"|(?<=cheers ))(?:dear|love|mate)|(?:that|what) (?:s )?a relief|phew|thank goodness",
        r"(?:that|it) (?:would|d|ll|will) be (?:\w+ )?(?:helpful|handy|a (?:big |great )?help)"
        r"|you re (?:a star|a lifesaver|an angel|very kind)",
        r"(?:and )?(?:the|my) (?:name|number|details|spelling) (?:is|s|are) (?:all )?(?:right"
        r"|correct|fine)(?: too)?|(?:those|they) (?:are|re) (?:all )?(?:right|correct)",
        r"(?:and )?(?:thanks|thank you)(?: \w+ much)? for (?:that|everything"
        r"|your (?:time|patience|understanding)|(?:sorting|arranging|doing) (?:it|that)(?: out)?)",
        r"i (?:heard|understand|understood)(?: you| that)?(?= (?:yes|and|go|that))"
        r"|(?:i m|i am) (?:quite |absolutely )?(?:sure|certain|positive)"
        r"|if you (?:don t mind|wouldn t mind)$",
        r"no (?:trouble|doubt|hesitation|need to (?:check|ask) again)|(?:as|like) i said",
        r"(?:thanks|thank you) (?:again|kindly|in advance|loads)"
        r"|(?:very )?(?:nice|helpful|kind of you)"
        r"|(?:have a|enjoy your) (?:good |nice |lovely |great )?(?:weekend|afternoon|evening|day)",
        r"(?:that|it) s (?:noted|understood)|(?:it|that) makes no difference(?= to me)"
        r"|(?<=cancel it )sorry|sorry(?= i can t (?:come|make it))"
        r"|nothing needs (?:changing|correcting)",
        r"(?:mm|mhm) hm+|(?:(?<=problem )|(?<=worries ))(?:at all|whatsoever)",
        r"(?:(?<=perfect )|(?<=fine )|(?<=good )|(?<=great ))(?:as it is|like that|the way it is)"
        r"|(?<=yes )i think(?= (?:that s|it s) (?:great|perfect|ideal))",
        r"(?<=yes )(?:that|this) (?:very )?(?:appointment|one|1|slot)"
        r"|you (?:ve got|have|got) (?:it|that|everything) (?:all )?right"
        r"|(?:that s |it s )?(?:most|very) (?:kind|helpful)",
        r"go on(?= i ll| let s| book| yes)|(?<=\w )understood"
        r"|you (?:ve got|have|got) all (?:of )?(?:that|it) right"
        r"|(?:i )?couldn t ask for (?:better|more)",
        r"noted",
        r"don t worry|nothing (?:else(?= thank)|to add)|no need to repeat(?: it)?",
        r"that s (?:all )?(?:settled|sorted)",
        r"(?:(?<=the one )|(?<=the 1 ))i (?:want|wanted|meant|asked for)",
        r"(?:that|it) s (?:very )?(?:convenient|handy|doable|clear)",
        r"i (?:don t|can t) see (?:a|any) (?:problem|issue)s?",
        r"i (?:have|ve got) no (?:problem|objection)s?",
        r"no (?:issue|objection|complaint|question|mistake)s?|with (?:that|it)|(?:on|at) my end",
        r"indeed",
        r"that s what i (?:said|asked for)|(?:that|it) (?:really )?helps",
        r"you ve been (?:very |so )?(?:helpful|kind)",
        r"i don t mind(?: that)?(?: at all)?|(?<=yes )we re (?:all )?good"
        r"|that s (?:just )?the (?:ticket|job)|that s (?:no|not a) problem|i can t see why not",
        r"i don t see why not",
        r"i ll (?:make a note|write (?:it|that) down|put (?:it|that) in my (?:diary|calendar))",
        r"that s (?:me|my (?:name|number)|the right number)|(?:like|as) you said|nice (?:one|1)",
        r"if you (?:would|could)(?= please$|$)",
        rf"confirm{_IT}?|good|correct|ok|okay",
        r"(?:that s |it s )?(?:and )?(?:on |at |for |with |in |to )?(?:the )?§(?: one| slot)?",
    ),
)

_TO_TAKE = Phrases(
    assent=(
        r"(?:that|this) (?:time|day|date|slot|one) "
        rf"(?:works|suits(?: me)?|is {_VERY}{_GREAT})",
        rf"(?:i|we)(?: ll| will) (?:gladly |happily )?(?:take|have|go with|go for)(?:{_IT}"
        r"| (?:the )?§)",
        rf"let s (?:go with|go for|do|take)(?:{_IT}| (?:the )?§)|(?<=§ )it is",
        rf"{_YOU_MAY}"
        rf"(?:(?:book|reserve|lock|pencil)(?:{_IT}| me)(?: in)?|put (?:me|it|that) (?:down|in))"
        rf"(?: for{_IT})?",
        r"(?<=but )(?:i ll (?:manage|make it work))|i (?:d|would) like to book (?:it|that)",
        r"(?:that |it |§ )?(?:works|suits|fits)(?: me| in)?"
        r"(?: (?:fine|well|perfectly|nicely|great))?(?: for me| with my (?:schedule|day|plans))?",
        r"(?:let s |please )?get (?:it|that|me) (?:booked|locked)(?: in)?"
        r"|(?:pop|stick|slot) (?:me|it|that) (?:in|down)",
        r"i m (?:good|fine|happy|ok|okay) (?:with|for) (?:that|it|§)"
        r"|(?:let s say|we ll say|let s make it) §|i ll (?:grab|snap up) (?:it|that)",
        r"(?<=yes )i (?:d|would) (?:love|be (?:happy|glad)) to|(?:i|we) can make (?:it|that) work"
        r"|we can (?:do|make) (?:it|§)|(?:we|he|she) ll be there",
        r"(?:that |it |§ )?(?:works|suits(?: me)?) (?:even |much |a lot )?(?:better|best|a treat"
        r"|down to the ground)",
        r"§ (?:will|would|ll) (?:do|work|suit(?: me)?)(?: (?:fine|nicely|well))?"
        r"|(?:i m |i am )?(?:happy|glad|fine) to come(?: in)?|i (?:like|love) (?:that|it)"
        r"|(?:that s |it s )?a (?:good|great|perfect) (?:time|slot|day)",
        r"(?:hold|save) (?:it|that)(?: slot| one)? for me",
        r"(?:that|it) (?:ll|will) suit(?: me)?",
        r"sign me up|count me in|i ll be there|i (?:d|would) (?:like|love) that(?: very much)?",
        r"i can (?:do|make) (?:that|it|§)",
    ),
    harmless=(
        r"(?:i ll )?see you(?: then| soon| there)?|(?:i )?can t wait",
        r"(?:i m )?looking forward to it",
        r"(?:(?:it s|that s|it is) )?(?:a bit|a little|quite|rather|bit) (?:early|late) but(?= \w)",
        r"(?:it s |that s )?(?:early|late) but(?= \w)|i ll set (?:an|my|the) alarm"
        r"|i ll bring (?:him|her)(?: in| along)?",
        r"(?:and )?i (?:m|am) (?:free|off(?: work)?|not working|around|retired)(?: then"
        r"| that (?:day|morning|afternoon)| anyway)?",
        r"i(?: ve| have)? (?:just )?checked(?: my (?:diary|calendar))?|the sooner the better"
        r"|i (?:d |would )?prefer (?:that|§)(?= thank| please|$)",
        r"(?:that|it) (?:gives|leaves) me (?:plenty of |enough )?time (?:to get to|before) work"
        r"|(?:that s|it s) (?:just )?before work|i can go (?:straight )?to work after(?:wards)?",
        r"i(?: don t have| haven t got|(?: ve| have)(?: got)?(?= nothing)) (?:anything"
        r"|nothing)(?: else)?(?: on| planned)?(?: then| that day)?",
        r"i ll (?:pop|put|stick|add|jot) (?:it|that) (?:down"
        r"|(?:in|on|to) (?:my|the) (?:diary|calendar|phone))(?: now)?",
        r"i m an early (?:bird|riser)|i (?:only )?live (?:nearby|close by|round the corner)"
        r"|(?:it |that )?couldn t be better|i won t (?:forget|be late|miss it)",
        r"i ll (?:get|take) (?:the bus|a taxi|the morning off|time off)"
        r"|my (?:husband|wife|son|daughter) (?:will|can) (?:bring|drive|take) me",
        r"(?:and )?(?:thanks|thank you) for (?:fitting|squeezing|getting) me in"
        r"|i ll look out for the text|as usual",
        r"i ll (?:sort|work|square) (?:it|something)(?: out)?(?: with (?:work|my boss))?",
        r"i m (?:free|available)(?: then| that day)?",
        r"i ll (?:come|arrive) (?:a bit |a little )?early|i can (?:come|be there)|i ll be on time",
        r"i ll manage|i ll make it work|(?:that s )?(?:even|much) better",
        r"no need to (?:look|check|search)(?: (?:any )?further| for anything else| anything else)?",
        r"(?:and )?i ll bring (?:my|the) "
        r"(?:prescription|referral(?: letter)?|x rays?|scans?|letter|insurance(?: card| details)?"
        r"|paperwork|results|notes|id)",
        r"(?:that s )?(?:just|exactly) what i (?:wanted|need|needed)|book",
    ),
)

_FOR = {
    "book": Phrases(
        assent=(),
        harmless=(
            rf"(?:don t|no need to) change (?:anything|a thing|it)|keep{_IT}",
            r"(?<=yes )leave it (?:as it is|like that)"
            r"|(?:no changes?|nothing to change)(?: needed)?",
        ),
    ),
    "move": Phrases(
        assent=(
            rf"{_YOU_MAY}"
            rf"(?:(?:move|change|switch|swap|shift|reschedule){_IT}(?: over)?"
            r"|make the (?:change|switch|swap))",
            rf"{_YOU_MAY}(?:move|change|switch|swap) to §",
            r"the new (?:time|slot|day|date|one) (?:works|suits(?: me)?"
            rf"|(?:is|s) {_VERY}{_GREAT})",
        ),
        harmless=(
            r"(?<=§ )(?:instead|(?:is|s) (?:much )?better)|(?<=ahead )with the (?:change|move)"
            r"|(?:that s|it s) (?:a lot |much |far )?(?:easier|better)",
            r"sorry (?:for|about) the (?:trouble|hassle|change)"
            r"|(?:thanks|thank you) for (?:moving|changing) it",
        ),
    ),
    "cancel": Phrases(
        assent=(
            rf"{_YOU_MAY}(?:cancel{_IT}?|(?:remove|delete|scrap|drop|free up"
            rf"|get rid of){_IT}|take (?:it|that|me) (?:off|out))",
            r"i(?: need to| have to| ll have to| d rather| d better| do want to"
            rf"| would like to) cancel{_IT}?",
            r"i(?: want| d like| need) (?:it|that) cancell?ed|(?:i )?confirm the cancell?ation",
            r"that s the (?:one|1) (?:to|i (?:want|need|d like) to) cancel",
        ),
        harmless=(
            r"(?:and )?(?:i m )?(?:so |really )?(?:sorry|apologies) (?:about (?:that|this)"
            r"|(?:for|about) the "
            r"(?:trouble|hassle|inconvenience|(?:short|late) notice)|to mess you a?(?:round|bout))",
            r"unfortunately|sadly|i m afraid(?: so)?|i (?:have|need) to$"
            r"|(?<=back )for (?:a new|another) (?:date|time|appointment)"
            r"|(?<=ahead )with the cancell?ation",
            r"(?:and )?i ll (?:(?:call|ring)(?: you)? back(?: to rebook)?|rebook"
            r"|book(?: again)?(?= later| another)|be in touch)(?: later| another time)?",
            r"i (?:can t|cannot|won t be able to) (?:make it|come|be there|attend)(?: any ?more)?"
            r"|i won t be (?:there|coming)",
            r"i (?:don t|won t|no longer) need it(?: any ?more| now)?"
            r"|something(?: s| has)? (?:come|came) up|i m (?:ill|sick|unwell|away)",
            r"(?:you can )?give (?:it|the slot) to (?:someone|somebody) else",
        ),
    ),
}

WORDS = ConsentWords(
    any_change=_ANY_CHANGE,
    taking_a_slot=_TO_TAKE,
    book=_FOR["book"],
    move=_FOR["move"],
    cancel=_FOR["cancel"],
    negations=("no", "not"),
    emphasis=re.compile(
        r"(?<=\S) (?:really|actually(?= (?:fine|perfect|great|good|works|suits))|definitely"
        r"|honestly|completely)(?= \S)"
    ),
    doubts=re.compile(
        either(
            r"\b(?:u+[mh]+|e+r+m*|hmm+|well|so)$",
            r"^yeah right$|^(?:oh|ah) (?:right )?(?:ok|okay)$",
            r"^(?:(?:oh|ah|well) )*(?:that|it) s (?:fine|ok|okay|alright|all right) "
            r"(?:don t worry|no worries)(?: thanks| thank you)?$",
            r"^(?:(?:oh|well|ok|okay|all right|alright|then|no worries|thanks|thank you) )+"
            r"(?:good ?)?bye$",
            r"\bbut (?:thank|cheers|ta\b|bye|good ?bye|that s (?:very )?kind)",
            r"^(?:thanks |thank you )?(?:that s|it s) "
            r"(?:ok|okay|alright|all right) (?:thanks|thank you)$",
            r"^(?:so |(?:on|at|with|the) |§ )+(?:yeah|ok|okay)$",
        )
    ),
    side_matter=re.compile(
        words(
            r"name|number|spelling|that s me|heard|understand|clear",
            r"(?:for|to|that s|fine with)(?= §[^§]*$)",
        )
    ),
    the_whole=re.compile(
        words(
            r"book\w*|reserve|cancel|move|ahead|go for it|proceed|take (?:it|that)|works|suits",
            r"confirm(?! (?:that|the|my))|be there|see you|appointment|slot|everything",
        )
    ),
    praise_for_the_slot=re.compile(
        either(
            r"§ (?:is|s|works|suits|will|would|sounds|that s (?!right|correct|it|the))",
            r"(?:confirm|accept) \w+ (?:appointment|booking|slot|time)",
        )
    ),
)
