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
scum lied and kept a joker: [rules/questions/#wrong-play]
playing with only 3: [rules/questions/#how-many-people-can-play]
