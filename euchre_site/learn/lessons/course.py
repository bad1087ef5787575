"""The lessons, in order. Hands are the learner's, Otis's, Mabel's and Walt's.

A small phone has room for about 130 letters at a time, and fewer beside the bidding buttons.
"""

from euchre_site.learn.lessons.script import (
    Ask,
    Lesson,
    Quiz,
    Say,
    Scene,
    Watch,
    WhoScores,
    WhoTakes,
)

_TURNED_DOWN = "pass, pass, pass, pass"

_TRICKS = Lesson(
    slug="tricks",
    title="Who wins a trick",
    summary="Four cards make a trick. Whoever takes it leads to the next one.",
    scenes=(
        Scene(
            hands=("AC 9C KD 9D TS", "TC QD AS 9H JH", "QC TD KS TH JS", "KC AD QS QH JC"),
            upcard="9S",
            dealer=0,
            before=f"{_TURNED_DOWN}, call N",
            beats=(
                Say(
                    "Welcome! Your cards are at the bottom. Mabel, across the table, is your "
                    "partner. Otis and Walt are the other team."
                ),
                Say(
                    "Euchre uses only 24 cards, the 9s up to the aces. Going clockwise, everyone "
                    "plays one. The four make a *trick*."
                ),
                Watch("TC QC KC"),
                Ask(
                    "The highest club ♣ will take this trick. From low to high: 9, 10, jack (J), "
                    "queen (Q), king (K), ace (A).",
                    "Tap the card that wins",
                    "AC",
                ),
                Say("You take the trick! It counts for you and Mabel together."),
                Ask(
                    "You won, so you play first to the next trick. That is called *leading*.",
                    "Lead your king of diamonds",
                    "KD",
                    otherwise="In a game you could lead the {card}, or any card. This time, "
                    "try the red K.",
                ),
                Watch("QD TD AD"),
                WhoTakes("Four diamonds. Look for the highest."),
                Say(
                    "Yes, Walt takes it with the ace. There are five tricks in a *hand*, and "
                    "your team wants at least three."
                ),
            ),
        ),
    ),
)

_FOLLOWING = Lesson(
    slug="following-suit",
    title="Following suit",
    summary="Play the suit that was led if you can. If you can’t, play any card.",
    scenes=(
        Scene(
            hands=("9S AH KH QD 9D", "KS QC KC 9H JD", "AS TC 9C TH TD", "TS AD QS QH JS"),
            upcard="JC",
            dealer=0,
            before=f"{_TURNED_DOWN}, call N",
            beats=(
                Say(
                    "There are four *suits*: spades ♠, hearts ♥, clubs ♣ and diamonds ♦. Watch "
                    "which one Otis leads."
                ),
                Watch("KS AS TS"),
                Ask(
                    "Otis led a spade. If you have a spade, you must play one. That is "
                    "*following suit*.",
                    "Follow suit",
                    "9S",
                ),
                Say(
                    "Good. Mabel takes it for your team. Did you notice? The cards that you may "
                    "not play are dimmed."
                ),
                Watch("TC AD"),
                Ask(
                    "Mabel led a club, and you have none. You may play any card, but another "
                    "suit can’t win.",
                    "Throw away your lowest card",
                    "9D",
                    otherwise="That’s allowed, but the {card} can’t win when clubs are led. "
                    "Save it, and let a lower card go.",
                ),
                Watch("QC"),
                WhoTakes("Careful! Mabel led a club."),
                Say("Right, Otis takes it with the highest club. Walt’s ace was the wrong suit."),
                Watch("9H TH QH"),
                Ask(
                    "Hearts were led. When you have two of the suit, you choose which to play.",
                    "Win with the lower one",
                    "KH",
                    {"AH": "The ace would win, but so would the king. Save the ace for later."},
                ),
                Say("You take it, and you still have your ace. Nicely done."),
            ),
        ),
    ),
)

_TRUMP = Lesson(
    slug="trump",
    title="Trump",
    summary="Any trump beats any other suit. But you must still follow suit if you can.",
    scenes=(
        Scene(
            hands=("TH AS KS AD 9D", "AC KC 9H TD JC", "9C QH JH AH QD", "TC QS TS 9S QC"),
            upcard="KD",
            dealer=0,
            before=f"{_TURNED_DOWN}, pass, call H",
            beats=(
                Say(
                    "In each hand one suit is *trump*, and beats all the others. This time it’s "
                    "hearts ♥. The sign at the top reminds you."
                ),
                Watch("AC 9C TC"),
                Ask(
                    "You have no clubs, so you may play any card. Even a small trump beats "
                    "Otis’s ace.",
                    "Take the trick",
                    "TH",
                ),
                Say("You take it with a 10! That is called *trumping*."),
                Ask(
                    "The others can trump too. Let’s see what happens to your ace.",
                    "Lead your ace of spades",
                    "AS",
                    otherwise="In a game you could lead the {card}. This time, try the black A.",
                ),
                Watch("9H QH QS"),
                WhoTakes("Otis and Mabel had no spades."),
                Say("Yes, Mabel takes it. When two players trump, the higher trump wins."),
            ),
        ),
        Scene(
            hands=("AH KH QC TD 9S", "KC TC AS TS 9D", "AC JH QH TH KS", "9C JC QS QD AD"),
            upcard="KD",
            dealer=0,
            before=f"{_TURNED_DOWN}, pass, call H, KC AC 9C",
            beats=(
                Ask(
                    "New cards, and hearts is trump again. Otis led a club. May you trump it?",
                    "Play a card that is allowed",
                    "QC",
                    dims=False,
                ),
                Say("Right: you had a club, so you had to play it. Mabel takes the trick."),
            ),
        ),
    ),
)

_BOWERS = Lesson(
    slug="bowers",
    title="The bowers",
    summary="Trump, from the top: right bower, left bower, ace, king, queen, 10, 9.",
    scenes=(
        Scene(
            hands=("JS KS 9S AH TD", "TS AC KH 9D QC", "QS JC KC AD 9H", "AS TC QH KD QD"),
            upcard="TH",
            dealer=0,
            before=f"{_TURNED_DOWN}, pass, call S",
            beats=(
                Say(
                    "Here is euchre’s twist. The jack of trump is the best card of all. It is "
                    "the *right bower*, which rhymes with “flower”."
                ),
                Watch("TS QS AS"),
                Ask("Spades ♠ is trump, and Walt has played the ace.", "Beat the ace", "JS"),
                Say("You take it. Nothing beats the right bower."),
            ),
        ),
        Scene(
            hands=("JC QS 9S AD JH", "TS AC KH 9D QC", "KS JS KC TD 9H", "AS TC QH KD QD"),
            upcard="TH",
            dealer=0,
            before=f"{_TURNED_DOWN}, pass, call S, TS KS AS",
            beats=(
                Ask(
                    "New cards, and spades again. The other jack of the same color is second "
                    "best. It is the *left bower*.",
                    "Beat the ace again",
                    "JC",
                ),
                Say("You take it. Spades and clubs are both black, so that jack is a trump."),
            ),
        ),
        Scene(
            hands=("JD JH JS JC 9C", "AD AS KS TC 9H", "9D QD TD AC KH", "KD QS TS QC AH"),
            upcard="TH",
            dealer=3,
            before=f"{_TURNED_DOWN}, pass, pass, call D",
            beats=(
                Ask(
                    "The bowers change when trump does. Now diamonds ♦ is trump, and you hold "
                    "all four jacks.",
                    "Lead the left bower",
                    "JH",
                    {"JD": "Close! The jack of diamonds is the right bower. Find the other one."},
                    "The {card} is black, so it’s an ordinary card now. Look for a red jack.",
                ),
                Watch("AD 9D KD"),
                Say("You take it. Only the right bower beats the left, and you hold that too."),
            ),
        ),
    ),
)

_AROUND_THE_LEFT_BOWER = ("AD AH KH QH 9C", "TD 9H QS AC JS", "QD TH TS KC JC")
_LEFT_BOWER = Lesson(
    slug="left-bower",
    title="The left bower changes suit",
    summary="The left bower is a trump for the whole hand. Forget the suit printed on it.",
    scenes=(
        Scene(
            hands=("JD AD 9D KS TC", "AH KH QH AS 9C", "9H KD QS AC JS", "TH QD TS KC JC"),
            upcard="9S",
            dealer=0,
            before=f"{_TURNED_DOWN}, call H",
            beats=(
                Say(
                    "Hearts ♥ is trump, so your jack of diamonds is the left bower. For this "
                    "whole hand it *is a heart*. We mark it with one."
                ),
                Watch("AH 9H TH"),
                Ask("Otis led a heart. Do you have one?", "Follow suit", "JD", dims=False),
                Say("Yes, that jack is your heart. You take the trick with it, too."),
            ),
        ),
        Scene(
            hands=("JD 9D KS TC QC", *_AROUND_THE_LEFT_BOWER),
            upcard="9S",
            dealer=0,
            before=f"{_TURNED_DOWN}, call H, AD TD QD",
            beats=(
                Ask(
                    "New cards, and hearts is still trump. This time Otis led a diamond.",
                    "Follow suit",
                    "9D",
                    dims=False,
                ),
                Say("Right, the 9 was your only diamond. Otis takes this one."),
            ),
        ),
        Scene(
            hands=("JD AS KS TC QC", *_AROUND_THE_LEFT_BOWER),
            upcard="9S",
            dealer=0,
            before=f"{_TURNED_DOWN}, call H, AD TD QD",
            beats=(
                Ask(
                    "The same trick, but now without your 9. You have no diamonds at all, so "
                    "you may play any card.",
                    "Take the trick",
                    "JD",
                ),
                Say("You take it: you trumped his ace. That’s the hardest part of euchre, done!"),
            ),
        ),
    ),
)

_ORDERING_UP = Lesson(
    slug="ordering-up",
    title="Ordering up",
    summary="Name trump when you hold three of it, with a bower. If not, it’s fine to pass.",
    scenes=(
        Scene(
            hands=("9C TC QD TS 9D", "JH KH AS QC TD", "9H KS AC KD JS", "TH QS KC AD JC"),
            upcard="AH",
            dealer=1,
            beats=(
                Say(
                    "Who picks trump? After the deal, one card is turned up. In turn, each "
                    "player may make its suit trump, or *pass*."
                ),
                Say(
                    "That choice is your *bid*. Picking trump is a promise: your team will take "
                    "three of the five tricks."
                ),
                Watch("pass, pass"),
                Ask(
                    "A heart is turned up. Count your hearts.",
                    "Make hearts trump?",
                    "pass",
                    {"call H": "You have no hearts, so three tricks are unlikely. Better to pass."},
                ),
                Say("Wise. With no trump and no aces, let someone else make the promise."),
            ),
        ),
        Scene(
            hands=("JH JD KH 9C TS", "9H AS QC TD KD", "QH KS AC 9D JS", "QD QS KC AD JC"),
            upcard="TH",
            dealer=2,
            before="pass",
            beats=(
                Ask(
                    "New cards. To say yes is to *order it up*.",
                    "Make hearts trump?",
                    "call H",
                    {"pass": "You could, but you hold both bowers and the king. Order it up!"},
                ),
                Watch("discard 9D"),
                Say(
                    "Hearts is trump, and your team are the *makers*. The turned card "
                    "goes to the dealer. This time that’s Mabel."
                ),
            ),
        ),
        Scene(
            hands=("JS AS KS TH 9C", "9H QS QC TD KH", "QH TS AC KD JC", "QD 9S KC AH TC"),
            upcard="9D",
            dealer=3,
            before="pass",
            beats=(
                Say("New cards. You have no diamonds, so you passed. What if everyone does?"),
                Watch("pass, pass, pass"),
                Ask(
                    "Now you may name any other suit.",
                    "Name your best suit",
                    "call S",
                    {
                        "pass": "You could, but one suit gives you three high trump.",
                        "call H": "You have only one heart. Look for three of a suit.",
                        "call C": "Clubs gives you only two trump. One suit gives three.",
                    },
                ),
                Say(
                    "Spades it is! If the other three pass twice, the dealer has to name a "
                    "suit. That’s called *stick the dealer*."
                ),
            ),
        ),
    ),
)

_DISCARD = Lesson(
    slug="discard",
    title="The discard",
    summary="Keep your trump and your aces. Discard a low card, best of all the last of its suit.",
    scenes=(
        Scene(
            hands=("JS QS AH KH 9D", "AD QD 9S TC 9H", "TD KS AC QH 9C", "KD TS KC TH JH"),
            upcard="AS",
            dealer=0,
            before="pass, pass, pass",
            beats=(
                Ask(
                    "You’re the dealer, so that ace can be yours.",
                    "Make spades trump?",
                    "call S",
                    {"pass": "With that ace you’d have three high trump. Pick it up!"},
                ),
                Ask(
                    "Now you have six cards, so one must go, face down. That is the *discard*.",
                    "Discard your weakest card",
                    "discard 9D",
                    {
                        "discard AH": "An ace often takes a trick. You have a weaker card.",
                        "discard KH": "That king may take a trick. You have a weaker card.",
                    },
                    "The {card} is a trump, and you want all of those.",
                ),
                Watch("AD TD KD"),
                Ask(
                    "You threw away your only diamond, so now you are free to trump diamonds.",
                    "Win with your lowest trump",
                    "QS",
                    {
                        "JS": "The right bower would win, but so would a lower trump. Save it.",
                        "AS": "That ace would win, but so would a lower trump. Save it.",
                    },
                ),
                Say("You take it, thanks to that discard."),
            ),
        ),
        Scene(
            hands=("JD KH AC 9C TS", "AD QD 9S TC QS", "JH AH QH KS 9D", "KD AS KC TH JS"),
            upcard="9H",
            dealer=0,
            before="pass, call H",
            beats=(
                Ask(
                    "New cards. Mabel ordered up a heart, and you’re the dealer, so you got it.",
                    "Discard to empty a suit",
                    "discard TS",
                    {
                        "discard JD": "Careful! That jack is the left bower, your best trump.",
                        "discard 9C": "It’s low, but you’d still have a club. Which card is "
                        "alone in its suit?",
                        "discard AC": "An ace often takes a trick, and you’d still have a club.",
                    },
                    "The {card} is a trump, and you want all of those.",
                ),
                Say("Just so. With no spades left, you can trump a spade lead."),
            ),
        ),
    ),
)

_ALONE = Lesson(
    slug="going-alone",
    title="Going alone",
    summary="With a great hand, go alone. All five tricks score 4. Three or four still score 1.",
    scenes=(
        Scene(
            hands=("JH JD AH KH AS", "TH 9S TS 9C TD", "QS JS KC AD 9D", "QH KS AC KD QC"),
            upcard="9H",
            dealer=3,
            beats=(
                Say(
                    "What a hand! If hearts is trump, you hold the four best trump and an ace. "
                    "You don’t need any help."
                ),
                Say(
                    "You may *go alone*: your partner sits out. Taking all five tricks then "
                    "scores 4 points instead of 2."
                ),
                Ask(
                    "Turn on *Go alone*, then order it up.",
                    "Make hearts trump?",
                    "call H alone",
                    {
                        "pass": "This hand is too good to pass! Turn on Go alone, and order it up.",
                        "call H": "With Mabel, you can score 2 at most. Turn on Go alone first.",
                    },
                ),
                Watch("discard QC"),
                Ask(
                    "Mabel sits out. Lead trump first: the others must follow, and will soon "
                    "have none left.",
                    "Lead the right bower",
                    "JH",
                    {"AS": "Someone with no spades could trump that ace. Lead trump first."},
                    "The {card} would win too. But the right bower is the jack of hearts.",
                ),
                Watch("TH 9H"),
                Say("You take the first. Now sit back, and we’ll play the rest for you."),
                Watch("JD 9C QH, AH TD KD, KH 9S AC, AS TS KS"),
                Say("All five, for 4 points! A hand played alone is called a *loner*."),
            ),
        ),
    ),
)

_SCORING = Lesson(
    slug="scoring",
    title="Scoring",
    summary="Makers score 1, or 2 for all five. A euchre gives the others 2. First to 10 wins.",
    scenes=(
        Scene(
            hands=("JH AH TD 9C KH", "9H AC KS QD TS", "TH KC QS 9D JS", "QH TC AS AD JC"),
            upcard="9S",
            dealer=3,
            before=f"{_TURNED_DOWN}, call H, JH 9H TH QH, AH TS JS JC, 9C AC KC TC, "
            "QD 9D AD TD, AS",
            beats=(
                Say(
                    "The team that names trump are the makers. Three or four tricks earn them "
                    "1 point. All five earn them 2."
                ),
                Ask(
                    "You named hearts, and each team has two tricks. This is the last one.",
                    "Play your last card",
                    "KH",
                ),
                Watch("KS QS"),
                WhoScores("Your team took three tricks."),
                Say("Yes, 1 point, the most common score. The first team to 10 wins the game."),
            ),
        ),
        Scene(
            hands=("JH AH KH AD 9C", "9H KC KS QD TS", "TH AC QS 9D JS", "QH TC AS TD JC"),
            upcard="9S",
            dealer=3,
            before=f"{_TURNED_DOWN}, call H, JH 9H TH QH, AH TS JS JC, AD QD 9D TD, "
            "9C KC AC TC, QS AS",
            beats=(
                Ask(
                    "Another hand. You named hearts again, and your team has four tricks.",
                    "Play your last card",
                    "KH",
                ),
                Watch("KS"),
                WhoScores("Your team took five tricks."),
                Say("Yes, 2 points. Taking all five is called a *march*."),
            ),
        ),
        Scene(
            hands=("JC KS AC TD JH", "JS AS QS 9D TC", "9S AD KH QC TH", "TS KD AH 9C QH"),
            upcard="9H",
            dealer=0,
            before=f"{_TURNED_DOWN}, call S, JS 9S TS KS, 9D AD KD TD, QC 9C AC TC, "
            "JH QS TH QH, AS KH AH",
            beats=(
                Ask(
                    "Now Otis named spades. Makers who fall short of three tricks are *euchred*, "
                    "and the other team gets 2.",
                    "Play your last card",
                    "JC",
                ),
                WhoScores("Your team took three tricks."),
                Say("You euchred them, for 2 points! Say it “YOO-kerd”, and enjoy it."),
            ),
        ),
    ),
)

_MANNERS = Lesson(
    slug="manners",
    title="Manners with real cards",
    summary="No hints to your partner. Wait your turn, follow suit, and ask when you’re unsure.",
    scenes=(
        Scene(
            hands=("JH KH QC 9D TS", "TC AS KS QD 9S", "JD AH QH AC TD", "9C KC AD QS JS"),
            upcard="9H",
            dealer=1,
            beats=(
                Say(
                    "With real cards, the dealer shuffles and offers a cut. Then it’s five cards "
                    "each, dealt in twos and threes."
                ),
                Quiz(
                    "You love hearts, but it’s Mabel’s turn.",
                    "What do you do?",
                    {
                        "Wink at her": "That’s *table talk*, and it’s cheating. No hints at all.",
                        "Sit still": None,
                        "Order it up": "Not yet. Speaking out of turn gives your hand away.",
                    },
                ),
                Watch("call H, discard QD, AC 9C"),
                Ask(
                    "Real cards don’t dim. Not following suit when you can is a *renege*. It "
                    "usually gives the other team 2 points.",
                    "Check your hand, then play",
                    "QC",
                    dims=False,
                ),
                Watch("TC"),
                Say(
                    "Mabel takes it, and keeps the trick face down by her. Once a card is on the "
                    "table, it stays played."
                ),
                Quiz(
                    "A real table has no sign. You forget what’s trump.",
                    "What do you do?",
                    {
                        "Guess": "A wrong guess could be a renege. Nobody minds being asked.",
                        "Just ask": None,
                    },
                ),
                Say(
                    "Yes, anyone may ask. Ask about *house rules* before you start, too. And "
                    "win or lose, thank your partner."
                ),
            ),
        ),
    ),
)

LESSONS = (
    _TRICKS,
    _FOLLOWING,
    _TRUMP,
    _BOWERS,
    _LEFT_BOWER,
    _ORDERING_UP,
    _DISCARD,
    _ALONE,
    _SCORING,
    _MANNERS,
)
BY_SLUG = {lesson.slug: lesson for lesson in LESSONS}
