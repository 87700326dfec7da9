# Model-written translation of ../en/day.ftl.

hud-breath = Aliento
hud-today = +{ $n } hoy
hud-field-done = ¡Meta lista!
hud-beat-the-king = ¡Vence al Rey!
hud-infestation = ¡Plaga!
hud-swarm-tip = Arranca la horda y daña al jefe
hud-move = ¡Muévete!
hud-toggle-on = Pisoteando

banner-day = Día { $n }
banner-dusk = Anochece
banner-boss-beaten = ¡Jefe vencido!
banner-king-beaten = ¡Cayó el Rey!

hint-move-mouse = Pasa el círculo por la maleza. ¡Golpea solo!
hint-move-touch = Arrastra donde sea para llevar el círculo a la maleza.
hint-move-gamepad = Usa la palanca para llevar el círculo a la maleza.
hint-stomp-mouse = Haz clic o presiona { $input } para pisar; mantén para repetir. ¡Rinde más!
hint-stomp-touch = Toca o usa otro dedo para dar un pisotón. ¡Rinde más!
hint-stomp-gamepad = Presiona un gatillo para dar un pisotón. ¡Rinde más!
hint-collect = Pasa por las monedas antes del anochecer o se pierden.
hint-buy = Compra una mejora que brille y mañana será más fácil.
hint-new-day = Cuando termines, empieza un nuevo día.

summary-title = Fin del día { $n }
summary-pulled = Arrancadas
summary-nothing-pulled = Ni una maleza. Están encantadas.
summary-earned = Ganancias
summary-carried-off = Se lo llevaron
summary-lost = Quedó en el suelo
summary-boss-beaten = Jefe vencido
summary-boss-left = El jefe escapó
summary-cleared = ¡Campo limpio!
summary-best-day = ¡Tu mejor día!
summary-goals = { $count ->
    [one] { $n } meta por cobrar
   *[other] { $n } metas por cobrar
}
summary-king-next = El Rey viene mañana
summary-to-barn = Al granero
summary-next-day = Otro día
summary-onward = Seguir
summary-valley-open = ¡Se abrió el Valle!
summary-valley-chest = Un cofre espera en el Valle

ending-title = ¡La granja es tuya!
ending-text = El Rey Hongo colgó la corona. Pero el caserío sigue en ruinas, y la maleza no deja de salir de algún lado.
ending-days = Días trabajados
ending-plants = Plantas arrancadas
ending-coins = Monedas ganadas
ending-bosses = Jefes vencidos
ending-replant = Replantar
ending-keep-going = Continuar
