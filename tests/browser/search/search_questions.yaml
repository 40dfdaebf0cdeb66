# Model-written and model-labelled. Search is tuned to these, so they measure nothing.
# Each question lists every section that answers it.
can I play after I passed: &back [rules/questions/#can-i-come-back-in-after-passing]
rejoin: *back
passed already can i get back in: *back
if u pass r u out: *back
can I pass if I can play: &willing [rules/questions/#pass-by-choice]
do i have to play if i can: *willing
forced to play?: *willing
do you pick up if you cant go: &stuck [rules/questions/#cant-play]
i cant beat it: *stuck
can you end on a 2: &finish [rules/questions/#end-on-a-2, rules/house-rules/#rule-forbidden-finish]
finishing with deuces: *finish
my last card is an ace is that ok: *finish
Can I go out on a pair?: *finish
capitalism: &names [rules/history/#what-else-is-it-called]
other names: *names
Scum: [rules/history/#what-else-is-it-called, rules/#rule-titles, rules/classic/#titles]
runs: &runs [rules/questions/#runs]
r straights allowed: *runs
full house: *runs
can i lay 4 5 6: *runs
can I play equal cards: &equal [rules/questions/#can-i-play-equal-cards]
can a 9 go on a 9: *equal
pair of kings on a pair of kings: *equal
same number card: *equal
can i play 2 cards on 1: &count [rules/questions/#same-number]
does a triple beat a pair: *count
two 7s on a king: *count
can a single 2 beat a pair: &lone [rules/questions/#two-on-a-pair]
can u play a 2 on anything: *lone
do 2s burn: &clears [rules/questions/#two-clears]
what beats a 2: *clears
is ace high or low: &high [rules/questions/#which-card-is-highest]
lowest card: *high
higest card: *high
does king beat queen: *high
do i follow suit: &suits [rules/questions/#suits]
do pairs need the same colour: *suits
breaking up pairs: [rules/questions/#split-a-set]
everybody passed now what: &won [rules/questions/#everyone-passes, rules/#rule-trick-end]
who goes after the pile is cleared: *won
play on top of myself: [rules/questions/#own-cards]
4 of a kind: &four [rules/questions/#what-does-four-of-a-kind-do]
what do four jacks do: *four
can 4 of a kind go on a single: [rules/questions/#can-i-play-four-of-a-kind-on-anything]
bomb: [rules/house-rules/#rule-four-beats-any]
jumping in: [rules/questions/#out-of-turn]
what does a 10 do: [rules/questions/#special-cards]
are jokers wild: &jokers [rules/questions/#jokers, rules/house-rules/#rule-jokers]
joker vs 2: *jokers
revol: [rules/variations/#rule-revolution]
jack back: [rules/house-rules/#rule-reverse-rank]
if im skipped can i still play later: [rules/variations/#skips]
who go first: &starts [rules/questions/#who-starts]
who starts next round: *starts
3 of clubs: [rules/questions/#starting-card, rules/questions/#who-starts]
can i start with a 2: [rules/questions/#what-to-lead]
can the first player pass: [rules/questions/#pass-the-lead]
he went out and no one beat it who leads: [rules/questions/#who-leads-after-someone-goes-out]
when is the round over: [rules/questions/#when-does-a-round-end]
what does the asshole give the president: &gives [rules/questions/#what-does-last-place-give-away]
tax: *gives
does president have to give worst cards: &returns [rules/questions/#give-back]
can the pres ask for a card: *returns
do neutrals trade: &others [rules/questions/#who-else-swaps]
is there a swap in the first round: *others
dealer: [rules/questions/#who-deals]
how many cards each: [rules/questions/#hand-size]
can 10 ppl play: [rules/questions/#how-many-people-can-play]
how many decks: [rules/questions/#which-cards]
anticlockwise?: [rules/questions/#direction]
switch seats: [rules/questions/#seats]
scoring: [rules/questions/#how-do-you-score]
what is a dishwasher: [rules/#rule-titles]
how to play: [rules/questions/#goal, rules/]
can i take my card back: [rules/questions/#wrong-play]
whats a trick: [rules/#playing-a-trick]
drinking rules: [rules/history/#drinking]
PR-004: [rules/presets/#no-twos]
tycoon: [rules/presets/#tycoon]
cheat sheet: [rules/sheets/]
best strategy: [play/strategy/]
reset my progress: [learn/progress/]
github pages: [manual/publishing/#github-pages]
someone showed up late what rank are they: [rules/questions/#late-or-early]
what does burn mean: [rules/questions/#clearing]
scum lied and kept a joker: [rules/questions/#hidden-card]
playing with only 3: [rules/questions/#how-many-people-can-play]
4 of a kind revolution: &reversed [rules/questions/#does-four-of-a-kind-start-a-revolution, rules/variations/#rule-revolution]
she put down 4 sixes and says everything is backwards now: *reversed
he dropped four 9s and now claims low cards win: *reversed
lead with doubles: &lead-what [rules/questions/#what-to-lead, rules/#rule-must-lead]
do i have to lead my lowest: *lead-what
am i allowed to open with an ace or does it need to be small: *lead-what
my last card is a 9 and pairs are being played can i go out: &no-fit [rules/questions/#last-card-stuck]
only have one king left and they keep leading doubles: *no-fit
down to 1 card but its triples do i just have to pass: *no-fit
asshole has to clean up cards??: &perks [rules/questions/#perks]
can the presidnet make up rules: *perks
does the loser have to get everyone snacks: *perks
can i go from a 4 right to a queen: &higher [rules/#rule-too-weak]
does it have to be the very next number up: *higher
can i play a lower card: *higher
does it go round once or keep going till everyone passes: &round-again [rules/questions/#round-again]
i already played once this pile can i play again when it gets to me: *round-again
i played a 6 then she played a 9 can i go again with my king: *round-again
no one has 3 of clubs: &no-card [rules/questions/#no-starting-card]
we both have the 7 of hearts who goes: *no-card
3 of clubs is missing from the deck: *no-card
can the president give back the same card he just got: &returns-too [rules/questions/#give-back]
can prez ask for any card he wants: *returns-too
do i look at what scum gave me before i pick what to give back: *returns-too
dealt wrong someone has extra cards redeal?: &misdeal [rules/questions/#misdeal]
a card flipped over while dealing do we start over: *misdeal
dealer messed up and skipped somebody: *misdeal
found out the bum was hiding an ace during the trade: &hidden [rules/questions/#hidden-card]
scum gave me a 9 and then played a 2 later wtf: *hidden
what if the scum lies about their cards: *hidden
i got skipped does that count as passing: &skipped [rules/variations/#skips]
both the same pair with 2 players left does the skip come back to me: *skipped
if theres only two of us and i skip him do i go again: *skipped
what beats a bomb: &beat-four [rules/questions/#beat-four]
can anything top four kings: *beat-four
bigger quad on a smaller quad: *beat-four
can i beat my own card if nobody else plays: &own-play [rules/questions/#own-cards]
everybody passed on my 8 can i put my 10 on it: *own-play
it came back to me and my card is still on top do i add another: *own-play
president went out and nobody can beat his last card who leads: &out-lead [rules/questions/#who-leads-after-someone-goes-out, rules/questions/#who-leads-if-i-clear-the-table-with-my-last-cards]
my sister finished with an ace and we all passed whos turn: *out-lead
she went out on a king does the next person have to beat it or start fresh: *out-lead
mom has to leave mid game what do we do with her cards: &arrives [rules/questions/#late-or-early]
president quit who takes over: *arrives
someone left do the ranks change: *arrives
i played my last card but someone beat it am i still president: &safe [rules/#rule-going-out]
do my last cards have to win the trick for me to be out: *safe
daifugo: &daifugo [rules/world/#daifugo, daifugo/]
Daifugō: *daifugo
japanese rules: *daifugo
french version: [rules/world/#french]
arschloch rules: [rules/world/#german]
netherlands: [rules/world/#dutch]
uni rules: [rules/world/#college]
what is it called in german: *names
3 of spades: &spade [rules/more/special-cards/#on-joker]
spade three vs joker: *spade
are spades better than clubs: *suits
shibari: &lock [rules/more/suits/#rule-suit-lock]
whats a suit lock: *lock
minimum length of a straight: [rules/more/runs/#rule-runs]
overlapping straights: [rules/more/runs/#rule-run-overlap]
wild card in a sequence: [rules/more/runs/#jokers]
ou rien: [rules/more/answering/#match-or-skip]
jump in with a wild: [rules/more/answering/#rule-jump-in]
invisible card: [rules/more/special-cards/#covers]
which card changes direction: [rules/more/special-cards/#turns]
use our own titles: [rules/more/going-out/#own-titles]
prez asked for a king and i have none: [rules/more/swap/#rule-takes]
3 card swap: [rules/more/swap/#three-two-one]
