## The fridge over time
pizzabattle-timeline = The fridge over time
pizza-timeline-how = Each line is a card. Cards go in at the top and are drawn from the bottom. Grey ones are unseen. Click a card to follow it.
pizza-timeline-follow = Follow a card
pizza-timeline-choose = Choose…
pizza-timeline-unseen = An unseen card
pizza-timeline-option = { $place }. { $card }
pizza-timeline-gone = { $card }, not in the fridge now
pizza-timeline-dealt = It began at place { $place } from the top.
pizza-timeline-in = It went in on top, in everyone’s sight.
pizza-timeline-seen = Seen by: { $seats }.
pizza-timeline-out = It came out.
pizza-timeline-waiting = { $draws ->
    [one] It is still in the fridge, and comes out with the next draw.
   *[other] It is still in the fridge, { $draws } cards from coming out.
  }
pizza-timeline-top = In at the top
pizza-timeline-bottom = Out at the bottom
