## Glastonbury: the rulebook's sources and sections

glastonbury-rulebook-source = In our own words, from published descriptions and reviews of Günter Burkhardt’s Glastonbury (franjos, 2013). We have not seen its rulebook. This explorer is unofficial.
glastonbury-rulebook-cards = The counts are published: 18 ingredients in the values 1 to 4, 2 powders and 10 spells. The ingredients’ names and colours, the split of the spells, the powder’s 2 steps and the 12 recipes stand in for those in the box.
glastonbury-section-basics = The basics
glastonbury-section-spells = Spells
glastonbury-section-sets = Sets
glastonbury-section-more = Colour, powder and recipes
glastonbury-section-end = The end

## Common arguments

glastonbury-argument-pass = I want none of these cards. May I pass?
glastonbury-argument-pass-answer = No. If your line has a card, you must take one.
glastonbury-argument-look = May I look through my own cauldron?
glastonbury-argument-look-answer = Only with a peek. Otherwise everyone sees just its top card.
glastonbury-argument-corner = Does a corner count as a step?
glastonbury-argument-corner-answer = Yes. And if you stop on one, you take no card, unless you cast a detour or a summon.
glastonbury-argument-spell-pace = I took a spell. How far do I walk?
glastonbury-argument-spell-pace-answer = As far as before: the spell lies beside the cauldron, and your top card stays.
glastonbury-argument-at-once = May I cast a spell that I have just taken?
glastonbury-argument-at-once-answer = Yes, and any others that you hold, once you have taken your card.
glastonbury-argument-whom = Whom does a vanish hit?
glastonbury-argument-whom-answer = Every rival. Their top cards go under the deck, in turn order from you.
glastonbury-argument-bonus = Is the bonus doubled in my colour?
glastonbury-argument-bonus-answer = No. Four of your colour are 10 × 2 + 5 = 25. A lone card of your colour does cost double.
glastonbury-argument-powder = What is a powder worth?
glastonbury-argument-powder-answer = It adds a card of value 0 to a set: a pair becomes three, and three earn the bonus. It never helps a recipe.
glastonbury-argument-when = The deck is empty. Is the game over?
glastonbury-argument-when-answer = Not yet. The descriptions differ: it ends when the field is empty too, or as soon as one line is. Agree before you start.

## The printed aid. A dagger marks a ruling of ours.

glastonbury-aid = Glastonbury: the turn and the score
glastonbury-aid-turn = A turn
glastonbury-aid-walk = 1. Walk
glastonbury-aid-walk-text = clockwise by your top card, or 2 with an empty cauldron. Powder on top walks { $powder }†.
glastonbury-aid-take = 2. Take
glastonbury-aid-take-text = a card of the line that you face (you must†), and refill its cell. A corner gives nothing.
glastonbury-aid-cast = 3. Cast
glastonbury-aid-cast-text = any spells that you hold†. They leave the game.
glastonbury-aid-spells = Spells
glastonbury-aid-detour = Detour:
glastonbury-aid-detour-text = at a corner, walk again by your top card† and take.
glastonbury-aid-summon = Summon:
glastonbury-aid-summon-text = take one more card, from anywhere.
glastonbury-aid-vanish = Vanish:
glastonbury-aid-vanish-text = every† rival’s top card goes under the deck.
glastonbury-aid-peek = Peek:
glastonbury-aid-peek-text = look through your cauldron, at any step†.
glastonbury-aid-sets = At the end, for each ingredient
glastonbury-aid-single = 1 card:
glastonbury-aid-single-text = minus its value.
glastonbury-aid-pair = 2 cards:
glastonbury-aid-pair-text = nothing.
glastonbury-aid-three = 3 cards:
glastonbury-aid-three-text = their sum.
glastonbury-aid-four = 4 cards:
glastonbury-aid-four-text = their sum and 5.
glastonbury-aid-more = And then
glastonbury-aid-colour = Your colour
glastonbury-aid-colour-text = counts double, penalties too, but not the bonus.
glastonbury-aid-powder = Powder
glastonbury-aid-powder-text = joins any set as a card of value 0†.
glastonbury-aid-recipe = A recipe
glastonbury-aid-recipe-text = adds its points if you have all its cards.

## The calculator

glastonbury-calculator-colour = Your colour
glastonbury-calculator-cards = Click each card in the cauldron
glastonbury-calculator-recipe = Recipe { $number }
glastonbury-calculator-none = None
glastonbury-calculator-clear = Clear

## What a ruling changes: KEY-when-RULING-READING takes the place of KEY.

glastonbury-argument-when-answer-when-ending-all-cards = Not yet. This game ends when the field is empty too. Some descriptions end it as soon as one line is.
glastonbury-argument-when-answer-when-ending-empty-line = In this game it is, as soon as one line is empty too. Some descriptions go on until the whole field is.
glastonbury-rule-the-end-text-when-ending-empty-line = The game ends when the deck and one line of the field are empty. The cauldrons are then sorted by ingredient and scored, and most points wins. Spells that were not cast score nothing.
