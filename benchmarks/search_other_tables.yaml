# Model-written and model-labelled, before any tuning. Only measure on these: never tune to them.
# They ask about other tables' rules. Each lists every section that answers it.
how do the japanese play this: &japan [rules/world/#daifugo, daifugo/]
daihinmin rules: *japan
teach me daifugo: *japan
regles du trou du cul: [rules/world/#french]
what version do they play in holland: [rules/world/#dutch]
german rules with a skat pack: [rules/world/#german]
the way we played it in our dorm: [rules/world/#college]
is it different in other countries: [rules/world/]
tycoon from persona 5: [rules/world/#tycoon-full, rules/presets/#tycoon]
he put the three of spades on my joker: &spade [rules/more/special-cards/#on-joker, daifugo/spade-three/, rules/questions/#jokers]
is there any card that kills a joker: *spade
two hearts in a row so now i have to play hearts?: &lock [rules/more/suits/#rule-suit-lock, daifugo/locks/]
how does shibari work: *lock
can a joker be played when the suit is locked: *lock
we rank spades over hearts over diamonds: [rules/more/suits/#rule-suit-order, rules/questions/#suits]
our jokers cant be paired with other cards: [rules/more/suits/#rule-jokers-wild, rules/questions/#jokers]
how long does a straight have to be: &runs [rules/more/runs/#rule-runs, daifugo/runs/]
does a sequence need to be all the same suit: *runs
can a run go ace 2 3: *runs
does 5 6 7 beat 4 5 6: [rules/more/runs/#rule-run-overlap, rules/more/runs/#rule-runs, daifugo/runs/]
using a wild to fill a hole in my straight: [rules/more/runs/#jokers, daifugo/jokers/]
is a five card straight a kakumei: [rules/more/runs/#rule-run-revolution, daifugo/runs/]
my run has an eight in it does it cut: [rules/more/runs/#rule-run-powers, daifugo/runs/]
what is ou rien: &match [rules/more/answering/#match-or-skip, rules/world/#french]
after two sevens i have to play a seven or nothing: *match
same card burns the pile: [rules/more/answering/#equal-clears]
can i still jump in if i already passed: [rules/more/answering/#rule-jump-in]
we let people put triples on doubles: [rules/more/answering/#rule-answer-size, rules/more/answering/#same-or-more, rules/more/answering/#more-beats, rules/questions/#same-number]
no passing allowed if you can beat it: [rules/more/answering/#rule-must-play, rules/questions/#pass-by-choice]
at ours each person only gets one go per trick: [rules/more/answering/#rule-one-turn-each, rules/questions/#round-again]
threes are transparent: [rules/more/special-cards/#covers]
card that switches the direction like uno: [rules/more/special-cards/#turns, rules/questions/#direction]
one 2 beats doubles and two 2s beat triples: [rules/more/special-cards/#one-more]
can i finish on a 3 during a revolution: [rules/more/going-out/#strongest-finish]
we call them king queen and peasant can i rename the titles: [rules/more/going-out/#own-titles]
30 points for first 20 for second: [rules/more/going-out/#rule-points, rules/world/#tycoon-full]
president asks do you have any aces: [rules/more/swap/#rule-takes, rules/questions/#give-back]
top and bottom trade three cards: [rules/more/swap/#three-two-one]
leftovers go to the scum: [rules/more/swap/#rule-spare-cards]
3 of clubs starts every hand not only the first: [rules/more/swap/#same-start]
