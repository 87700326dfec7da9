# The player guide: numbers as words, for other texts to take in.

## A number with its unit

guide-unit-seconds = { $count ->
    [one] { $n } segundo
   *[other] { $n } segundos
}
guide-unit-minutes = { $count ->
    [one] { $n } minuto
   *[other] { $n } minutos
}
guide-unit-metres = { $count ->
    [one] { $n } metro
   *[other] { $n } metros
}
guide-unit-stomps = { $count ->
    [one] { $n } pisotón
   *[other] { $n } pisotones
}
guide-unit-plants = { $count ->
    [one] { $n } planta
   *[other] { $n } plantas
}
guide-unit-coins = { $count ->
    [one] { $n } moneda
   *[other] { $n } monedas
}
guide-unit-trips = { $count ->
    [one] { $n } viaje
   *[other] { $n } viajes
}
# After "every".
guide-unit-period = { $count ->
    [one] segundo
   *[other] { $n } segundos
}

## A factor before what it multiplies: "it does twice a stomp's damage"

guide-times = { $count ->
    [2] dos veces
    [3] tres veces
    [one] exactamente
   *[other] { $n } veces
}

## A factor with its noun, which is one of the `guide-what-` texts: "the boss has 40% more health"

guide-scaled-less = un { $share } menos de { $what }
guide-scaled-more = un { $share } más de { $what }
guide-scaled-times = { $count ->
    [2] el doble de { $what }
    [3] el triple de { $what }
    [one] { $what } sin cambios
   *[other] { $n } veces más { $what }
}
guide-what-coins = monedas
guide-what-damage = daño
guide-what-health = vida
guide-what-reach = alcance
guide-what-speed = rapidez

## A factor as a verb: "the cost doubles with each level"

guide-grows-less = baja un { $share }
guide-grows-more = sube un { $share }
guide-grows-times = { $count ->
    [2] se duplica
    [3] se triplica
    [one] queda igual
   *[other] se multiplica por { $n }
}
