# What the lab measures

glastonbury-measure-challenger_wins = Challenger beats its rival
glastonbury-measure-challenger_lead = Challenger’s lead in points
glastonbury-measure-first_wins = First player wins
glastonbury-measure-first_lead = First player’s lead in points
glastonbury-measure-ties = Ties
glastonbury-measure-turns = Length in turns
glastonbury-measure-points = Points per cauldron
glastonbury-measure-cards = Cards per cauldron
glastonbury-measure-own_colour = Cards of one’s own colour
