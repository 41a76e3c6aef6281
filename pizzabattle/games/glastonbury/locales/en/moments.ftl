## The moments at which a task can give a tip

glastonbury-moment-move = Before walking
glastonbury-moment-take = When taking a card
glastonbury-moment-spells = When spells may be cast
