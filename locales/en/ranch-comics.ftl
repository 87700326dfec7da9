## Captions of Ranch Trouble's comics, each named after its panel in art/ranch/comics. At most 105 characters.

## Level 1: The Cat

ranch-comic-1_opening_1 = “Susana, I'm bringing the girls home. They simply must meet Mauricio. He's an angel!”
ranch-comic-1_opening_2 = The angel had spent the morning redecorating.
ranch-comic-1_opening_3 = Two minutes. One vase left. This living room wasn't big enough for the both of them.
ranch-comic-1_won_1 = “Spotless! Honestly, Susana, with a cat this good I don't know what you do all day.”
ranch-comic-1_won_2 = Mauricio was given a medal for good behaviour. He accepted it humbly.
ranch-comic-1_won_3 = He got the credit. Susana got his salmon.
ranch-comic-1_lost_1 = “And this, girls, is my pride and j… AAAAH!”
ranch-comic-1_lost_2 = The only witness was very shaken, but he bravely identified the culprit.
ranch-comic-1_lost_3 = “I'm not cross, Susana. But next time you need to sharpen your claws, use this.”

## Level 2: The Little Angel

ranch-comic-2_opening_1 = “Brian, don't take your eyes off your sister.” “Uh-huh,” said Brian. “What sister?”
ranch-comic-2_opening_2 = July asked nicely for attention three times. Then she found Mum's lipstick.
ranch-comic-2_opening_3 = “Home in four minutes, sweetie! Is my little angel still asleep?”
ranch-comic-2_won_1 = “It's cleaner than I left it! Brian, have you got a fever?”
ranch-comic-2_won_2 = All July had wanted was her big brother. And three quarters of the blanket.
ranch-comic-2_won_3 = “You're so good at this that I told your aunt to drop off the twins!”
ranch-comic-2_lost_1 = Mum used his full name. Middle name and all. They heard it three towns away.
ranch-comic-2_lost_2 = “Who did this?” July knows eleven words. She went with “Brian”.
ranch-comic-2_lost_3 = Brian lost his console for a month. July has already beaten his high score.

## Level 3: The Morning After

ranch-comic-3_opening_1 = “No parties, Martín.” “Parties? Dad, I don't even know anybody.”
ranch-comic-3_opening_2 = Tincho invited just three friends. Each of them invited just forty.
ranch-comic-3_opening_3 = “Surprise, darling! We left early. See you in ten minutes! Is that music?”
ranch-comic-3_won_1 = Dad inspected every inch. Tincho read the phone book with great interest.
ranch-comic-3_won_2 = “Our boy! We knew we could trust you.” Hold on, pizza. Just hold on.
ranch-comic-3_won_3 = “And you bought us a lamp!” It has been there three weeks now. It eats at night.
ranch-comic-3_lost_1 = “We're home! Is there anything for lun…” Lunch was on its way down.
ranch-comic-3_lost_2 = “Would you believe a very small tornado? With extra cheese?”
ranch-comic-3_lost_3 = Tincho is grounded until he's forty. The guest has been asked back for New Year's Eve.

## Level 3: flashbacks of the night before

ranch-comic-kitchen_1 = Last night, eleven o'clock. “Relax! My great-grandfather once met an Italian.”
ranch-comic-kitchen_2 = Seven pizzas went up. One came down.
ranch-comic-patio_1 = Last night, midnight. “All this fire needs is a tiny puff of air.”
ranch-comic-patio_2 = The sausages were done in one second. So were the geraniums.
ranch-comic-bathroom_1 = Two in the morning. “What do you mean, this house has no pool?”
ranch-comic-bathroom_2 = One minute past two. The house had a pool. With waves.
