tables:
  pack items:
    text: Whatever was nearest the door when you left.
    roll: d12
    rows:
      1: Ball of string
      2: Jam jar
      3: Umbrella
      4: Wooden spoon
      5: Hot-water bottle
      6: Candle stub
      7: Knitted scarf
      8: Hand mirror
      9: Tin of buttons
      10: Clothes peg
      11: Picnic blanket
      12: Bar of soap

lists:
  Advantages:
    text: >-
      A Full Advantage makes the Trouble Die one size smaller. Two Half Advantages make one
      Full. The GM judges each idea.
    columns: [Situation, Full, Half]
    rows:
      Sending a troll to sleep:
        - Its own bedtime music box
        - A harp that you cannot play; a cedar and jasmine candle
      Crossing a rotten footbridge:
        - A rope made fast at both ends
        - Sending the luggage over first
      Going down the unlit stair:
        - A lantern and a count of the steps
        - Holding hands; humming something cheerful
      Passing the guard geese:
        - Wearing the goose-girl’s apron
        - A pocketful of stale crusts
      Asking a ghost to move:
        - Knowing the name its mother used
        - Wiping your feet on the way in
      Borrowing from a dragon:
        - A receipt, drawn up in advance
        - Admiring the hoard sincerely
      Taking wild honey:
        - A smoker and a proper veil
        - Waiting for a cold morning
      Rowing through lake fog:
        - A friend ringing the jetty bell
        - A map drawn from memory
      Climbing the clock tower:
        - The winder’s own ladder and key
        - Dry socks; not looking down
      Calming a lost bear cub:
        - Its mother’s call, well practised
        - Sitting down and looking small
      Dining with a witch:
        - An invitation in her handwriting
        - Bringing a pudding
      Squeezing through a warren:
        - A badger who knows the way
        - Leaving your coat behind
