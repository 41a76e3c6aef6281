## Glastonbury: the goals that a lesson can set, and why one was missed

glastonbury-goal-take = Take a card
glastonbury-goal-face = Face a card next turn
glastonbury-goal-score = Bring the cauldron to a score
glastonbury-goal-lead = Lead by some points
glastonbury-goal-win = Win the game
glastonbury-missed-take = You did not take { $card }.
glastonbury-missed-face = Your next walk ends where there is no card to take.
glastonbury-missed-score = Your cauldron scores { $score }, and the goal was { $goal }.
glastonbury-missed-lead = Your lead is { $score }, and the goal was { $goal }.
glastonbury-missed-win = You did not finish ahead: { $score } to { $best }.

## The parts of the table

glastonbury-part-field = The field
glastonbury-part-line = The line on offer
glastonbury-part-corners = The corners
glastonbury-part-cauldron = Your cauldron
glastonbury-part-rival-cauldron = The others’ cauldrons
glastonbury-part-decision = The decision
glastonbury-part-turn = The steps of the turn
glastonbury-part-deck = The deck
glastonbury-part-next-walk = Where the next walk ends
glastonbury-part-spells = The spells held
glastonbury-part-detour = Casting a detour
glastonbury-part-summon = Casting a summon
glastonbury-part-vanish = Casting a vanish
glastonbury-part-peek = Casting a peek
glastonbury-part-inspector = The cauldron inspector
glastonbury-part-sets = The sets
glastonbury-part-sum = The points of the sets
glastonbury-part-recipes = The recipes
glastonbury-part-out-there = What is still out there
glastonbury-part-cell = Cell { $cell }
glastonbury-part-place = Place { $place } of the ring
