error-no-move = This line has no move { $number }: its moves run from 0, the start, to { $last }.
widget-no-inspector = This game has nothing to inspect.
widget-still = A still picture of the widget { $name }. Run the cell to use it.
stepper-place = Move { $number } of { $last }
timeline-title = The fridge over time
timeline-how = Each line is a card. Cards go in at the top and are drawn from the bottom. Grey ones are unseen. Click a card to follow it.
timeline-follow = Follow a card
timeline-choose = Choose…
timeline-unseen = An unseen card
timeline-option = { $place }. { $card }
timeline-gone = { $card }, not in the fridge now
timeline-dealt = It began at place { $place } from the top.
timeline-in = It went in on top, in everyone’s sight.
timeline-seen = Seen by: { $seats }.
timeline-out = It came out.
timeline-supposed = From here on, the unseen cards are supposed.
timeline-waiting = { $draws ->
    [one] It is still in the fridge, and comes out with the next draw.
   *[other] It is still in the fridge, { $draws } cards from coming out.
  }
timeline-top = In at the top
timeline-bottom = Out at the bottom
