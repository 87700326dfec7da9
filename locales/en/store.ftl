## Each is the caption of one store picture, on one line. Keep it under about 50 characters.

store-day-chain = One Leap sets off the whole garden
store-king = Break the Mushroom King's shield
store-homestead = Mend the homestead, and win at the Fair
store-arcade-race = Race a friend's ghost in the endless Arcade
store-daily-grandpa = A new board every day. Can you beat Grandpa?
store-valley-lagoon = Fish, mine and fight in the Valley
store-workshop-area = Make your own mines, foes and gear
store-ranch-kitchen = Put the neighbours' house right, in 3D
