## Grandpa's letters. He is warm, dry and brief. The player may be of any gender.

letter-greeting = Dear sprout,
letter-signature = Love, Grandpa
letter-start = Let's get to work
letter-close = Thanks, Grandpa

letter-welcome =
    My knees have retired, so I have gone to the seaside with them. The farm is yours.

    I may have let the weeding slide for a year or nine. Some of the weeds have faces now. Don't let them stare you down.

    Work until your breath runs out, pick up every coin, and spend it in the barn. One field at a time. If you dig up your grandmother's seed tin, stand well back.
letter-field-orchard =
    The postman says that he can see the front gate again. He had forgotten that we had one.

    Next is your grandmother's orchard. I proposed to her there, with burrs in both socks. They are tougher than weeds, so sharpen that hoe.
letter-field-flats =
    The orchard, already! I showed your letter to everybody on the pier, and to one seagull twice.

    Now for the flats. Mind the ants: they will walk off with any coin that you leave lying about. A firm stomp changes their minds.
letter-field-marsh =
    Take your boots, it's the marsh. I cut down those trees forty years ago, and the stumps have not forgiven me.

    They are slow to pull, but they pay well. And if you hear the mushrooms whispering about a king, pay no attention. Yet.
letter-field-hollow =
    I owe you the truth. Long ago I found a tiny mushroom in the hollow, and for a joke I made him a crown out of a bottle cap.

    He took it seriously.

    Clear the hollow and he will come out to defend it. I am very sorry, and very proud of you.
letter-king =
    That rumbling is him. From tomorrow the Mushroom King will come every morning until you beat him.

    Pull his swarm to wear him down, then give him the boot. If he is still standing at dusk, have supper, visit the barn, and try again.
letter-farewell =
    You did it. They heard the crown drop from here.

    I worked that land for fifty years and never saw it look so well. Your grandmother is dancing on the pier, and the seagull has left.

    I am coming home on Sunday. Put the coffee on. I shall sit on the porch and tell you that you missed a bit.
letter-replanting =
    Here is a thing that took me thirty years to learn: a farm grows back better when you dare to start again.

    Whenever you like, go to the seed bank and replant. You give up your coins, upgrades and fields, and get Rare Seeds and richer soil. The farther you have gone, the more seeds.
letter-second-harvest =
    So you ploughed it all under. That takes nerve! I have unlocked my shed, and each harvest will bring new contraptions to the barn.

    Spend your seeds before you go out. The weeds will come back tougher, but so have you.

## Fields past the story take these in turn. $field is a generated name, such as Misty Grove:
## put no article or adjective on it, since its gender is unknown.

letter-wilds-1 =
    I found an old map in my other trousers, and the farm goes on farther than I thought. The next bit is marked "{ $field }".

    I have never set foot there. Tell me what it is like.
letter-wilds-2 =
    The neighbours call the next field "{ $field }". They also call it "that jungle", but not to my face.

    Show them what our family can do with a hoe.
letter-wilds-3 =
    Next on the map: "{ $field }". I think that I won it at dominoes.

    If the going gets slow, there is no shame in replanting. There are seeds in it.
letter-wilds-4 =
    You have reached "{ $field }"! I lost a good hat there once.

    If anything is wearing it, be polite, and then stomp.
