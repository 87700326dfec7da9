# The player guide: numbers as words, for other texts to take in.

## A number with its unit

guide-unit-seconds = { $count ->
    [one] { $n } second
   *[other] { $n } seconds
}
guide-unit-minutes = { $count ->
    [one] { $n } minute
   *[other] { $n } minutes
}
guide-unit-metres = { $count ->
    [one] { $n } metre
   *[other] { $n } metres
}
guide-unit-stomps = { $count ->
    [one] { $n } stomp
   *[other] { $n } stomps
}
guide-unit-plants = { $count ->
    [one] { $n } plant
   *[other] { $n } plants
}
guide-unit-coins = { $count ->
    [one] { $n } coin
   *[other] { $n } coins
}
guide-unit-trips = { $count ->
    [one] { $n } trip
   *[other] { $n } trips
}
# After "every".
guide-unit-period = { $count ->
    [one] second
   *[other] { $n } seconds
}

## A factor before what it multiplies: "it does twice a stomp's damage"

guide-times = { $count ->
    [2] twice
    [3] three times
    [one] exactly
   *[other] { $n } times
}

## A factor with its noun, which is one of the `guide-what-` texts: "the boss has 40% more health"

guide-scaled-less = { $share } less { $what }
guide-scaled-more = { $share } more { $what }
guide-scaled-times = { $count ->
    [2] twice the { $what }
    [3] three times the { $what }
    [one] the same { $what }
   *[other] { $n } times the { $what }
}
guide-what-coins = coins
guide-what-damage = damage
guide-what-health = health
guide-what-reach = reach
guide-what-speed = speed

## A factor as a verb: "the cost doubles with each level"

guide-grows-less = falls by { $share }
guide-grows-more = rises by { $share }
guide-grows-times = { $count ->
    [2] doubles
    [3] triples
    [one] stays the same
   *[other] is multiplied by { $n }
}
