# Model-written translation of ../en/day.ftl.

hud-breath = Fôlego
hud-today = +{ $n } hoje
hud-field-done = Meta batida!
hud-beat-the-king = Vença o Rei!
hud-infestation = Infestação!
hud-swarm-tip = Arranque o bando e fira o chefe
hud-move = Mexa-se!
hud-toggle-on = Pisão ativo

banner-day = Dia { $n }
banner-dusk = Anoiteceu
banner-boss-beaten = Chefe vencido!
banner-king-beaten = O Rei caiu!

hint-move-mouse = Passe o círculo pelo mato. Ele golpeia sozinho!
hint-move-touch = Arraste em qualquer lugar para levar o círculo ao mato.
hint-move-gamepad = Use o analógico para levar o círculo ao mato.
hint-stomp-mouse = Clique ou aperte { $input } para pisar; segure para repetir. Rende mais!
hint-stomp-touch = Toque ou use outro dedo para dar um pisão. Rende mais!
hint-stomp-gamepad = Aperte um gatilho para dar um pisão. Rende mais!
hint-collect = Passe pelas moedas antes de anoitecer, ou já era.
hint-buy = Compre uma melhoria que brilha e facilite o amanhã.
hint-new-day = Quando terminar, comece um novo dia.

summary-title = Fim do dia { $n }
summary-pulled = Arrancadas
summary-nothing-pulled = Nem um matinho. Eles adoraram.
summary-earned = Ganhos
summary-carried-off = Levado embora
summary-lost = Ficou no chão
summary-boss-beaten = Chefe vencido
summary-boss-left = O chefe escapou
summary-cleared = Campo limpo!
summary-best-day = Seu melhor dia!
summary-goals = { $count ->
    [0] { $n } metas com prêmio
    [one] { $n } meta com prêmio
   *[other] { $n } metas com prêmio
}
summary-king-next = O Rei vem amanhã
summary-to-barn = Ao celeiro
summary-next-day = Próximo dia
summary-onward = Seguir
summary-valley-open = O Vale abriu!
summary-valley-chest = Um baú espera no Vale

ending-title = A fazenda é sua!
ending-text = O Rei Cogumelo pendurou a coroa. Mas o sítio segue em ruínas, e o mato continua vindo de algum lugar.
ending-days = Dias de lida
ending-plants = Plantas arrancadas
ending-coins = Moedas ganhas
ending-bosses = Chefes vencidos
ending-replant = Replantar
ending-keep-going = Continuar
