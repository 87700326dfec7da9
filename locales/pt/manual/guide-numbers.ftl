# The player guide: numbers as words, for other texts to take in.

## A number with its unit

guide-unit-seconds = { $count ->
    [0] { $n } segundos
    [one] { $n } segundo
   *[other] { $n } segundos
}
guide-unit-minutes = { $count ->
    [0] { $n } minutos
    [one] { $n } minuto
   *[other] { $n } minutos
}
guide-unit-metres = { $count ->
    [0] { $n } metros
    [one] { $n } metro
   *[other] { $n } metros
}
guide-unit-stomps = { $count ->
    [0] { $n } pisões
    [one] { $n } pisão
   *[other] { $n } pisões
}
guide-unit-plants = { $count ->
    [0] { $n } plantas
    [one] { $n } planta
   *[other] { $n } plantas
}
guide-unit-coins = { $count ->
    [0] { $n } moedas
    [one] { $n } moeda
   *[other] { $n } moedas
}
guide-unit-trips = { $count ->
    [0] { $n } idas
    [one] { $n } ida
   *[other] { $n } idas
}
# After "every".
guide-unit-period = { $count ->
    [0] { $n } segundos
    [1] segundo
    [one] { $n } segundo
   *[other] { $n } segundos
}

## A factor before what it multiplies: "it does twice a stomp's damage"

guide-times = { $count ->
    [0] { $n } vezes
    [1] exatamente
    [2] duas vezes
    [3] três vezes
    [one] { $n } vez
   *[other] { $n } vezes
}

## A factor with its noun, which is one of the `guide-what-` texts: "the boss has 40% more health"

guide-scaled-less = { $share } menos { $what }
guide-scaled-more = { $share } mais { $what }
guide-scaled-times = { $count ->
    [0] { $n } vezes mais { $what }
    [2] o dobro de { $what }
    [3] o triplo de { $what }
    [one] { $what } sem mudança
   *[other] { $n } vezes mais { $what }
}
guide-what-coins = moedas
guide-what-damage = dano
guide-what-health = vida
guide-what-reach = alcance
guide-what-speed = rapidez

## A factor as a verb: "the cost doubles with each level"

guide-grows-less = cai { $share }
guide-grows-more = sobe { $share }
guide-grows-times = { $count ->
    [0] se multiplica por { $n }
    [2] dobra
    [3] triplica
    [one] fica igual
   *[other] se multiplica por { $n }
}
