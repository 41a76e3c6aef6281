## What do they hold?

pizza-belief-ask = { $you ->
    [yes] What might you hold?
   *[no] What does { $who } hold?
}
pizza-belief-place = { $alike ->
    [yes] Any card in the fridge that nobody has seen
   *[no] Card { $place } from the top of the fridge
}
pizza-odds-counted = These odds count the unseen cards, and infer nothing from how the rival has played.

## The move that gave a card away

pizza-tell-advanced-lacking = { $who } needed { $card } at move { $number }, and moved the pizza on without laying any.
pizza-tell-advanced-further = { $who } moved the pizza on at move { $number } without laying more { $card }{ $more ->
    [yes] , but seemed to be one who saves extras until the pizza is complete.
   *[no] , though an extra one scores on a perfect pizza.
}
pizza-tell-baked-lacking = { $who } baked at move { $number } with the { $card } still missing.
pizza-tell-baked-further = { $who } baked at move { $number } without laying more { $card }, though an extra one scores on a perfect pizza.
pizza-tell-kept-hostile = { $who } left a hostile on the pizza at move { $number } that { $card } would have removed.
pizza-tell-no-attack = { $who } ended a turn at move { $number } with no attack, and { $card } would have made a strong one.
pizza-tell-conceded = { $who } gave in at move { $number } to an attack that { $card } would have repelled.
pizza-tell-conceded-half = { $who } gave in at move { $number } to an attack that { $card } would have gone far to repel.
pizza-tell-overpaid = { $who } spent more on a fight at move { $number } than { $card } alone would have cost.
pizza-tell-copy = { $who } played { $card } at move { $number }, which may have been the only one.
pizza-tell-attacked-lacking = { $who } needed { $card } at move { $number }, and attacked without laying any first.
pizza-tell-stronger = { $who } attacked at move { $number } with a weaker card than { $card }.
pizza-tell-searched-lacking = { $who } needed { $card } at move { $number }, and searched { $more ->
    [yes] first, as some do who hold it already.
   *[no] the fridge without laying any.
}
pizza-tell-spared = { $who } spent a weaker card than { $card } on a search at move { $number }, perhaps to save the stronger.
pizza-tell-deeper = { $who } searched at move { $number } with a card that sees less far than { $card }.
pizza-tell-dug-on = { $who } needed { $card }, saw this card, and dug on at move { $number }.
pizza-tell-took-lacking = { $who } needed { $card }, and chose a card from the fridge at move { $number }.
pizza-tell-took-further = { $who } chose a card from the fridge at move { $number }, when more { $card } would have scored.
pizza-tell-took-for-later = { $who } chose a card from the fridge at move { $number }, with no use yet for { $card }.
pizza-tell-took-staple = { $who } chose a card from the fridge at move { $number }, and players seldom pick a staple such as { $card }.
pizza-tell-took-strong = { $who } chose a card from the fridge at move { $number }, and one can attack well with { $card }.
pizza-tell-left-lacking = { $who } needed { $card }, saw this card, and took another at move { $number }.
pizza-tell-left-further = { $who } saw this card and took another at move { $number }, when more { $card } would have scored.
pizza-tell-laid-copy = { $who } laid { $card } at move { $number }, which may have been the only one.
pizza-tell-kept-staple = { $who } ended a turn at move { $number } without laying more { $card }, which would have made room in the hand.
pizza-tell-fought-weak = { $who } spent cards on a fight at move { $number }, and weak ones such as { $card } tend to be left.
