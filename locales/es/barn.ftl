# Model-written translation of ../en/barn.ftl.

barn-title = El Granero
barn-tab-upgrades = Mejoras
barn-tab-goals = Metas
barn-tab-bank = Semillero
barn-new-day = Nuevo día
barn-undo = Deshacer
toast-undone = { $name }: compra anulada

level-of = Nivel { $level } de { $max }
level-endless = Nivel { $level }
level-and-tier = { $level } · { $tier }
tier-bronze = Bronce
tier-silver = Plata
tier-gold = Oro
tier-next = { $count ->
    [one] { $tier } en { $n } nivel más
   *[other] { $tier } en { $n } niveles más
}
tier-top = Rango máximo
toast-tier = { $name }: ¡{ $tier }!
buy = Comprar · { $price }
buy-maxed = Nivel máximo
buy-needs-field = Se abre en el campo { $n }
buy-needs-parent = Requiere { $name }

goal-step = Etapa { $n }
goal-reward = Premio: { $n }
goal-claim = Cobrar +{ $n }
goals-none = Arranca una planta y su meta aparecerá aquí.
goals-more = Arranca otros tipos para verlos aquí.
goals-about = Cada planta que arrancas cuenta para la meta de su tipo. Las metas se conservan al replantar.
goals-growing-here = Crece aquí

bank-about = Los jefes sueltan Semillas Raras. Lo que compran es tuyo para siempre.
replant-title = Replantar la granja
replant-locked = Se abre en el campo { $n }.
replant-offer = Empieza de nuevo con mejor tierra y { $seeds }.
replant-button = Replantar…
replant-question = ¿Empezar la cosecha { $n }?
replant-lose = Pierdes
replant-lose-coins = Monedas: { $n }
replant-lose-upgrades = Niveles de mejora: { $n }
replant-lose-fields = Campo { $n }: vuelves al primero
replant-keep = Conservas
replant-keep-seeds = Semillas Raras
replant-keep-bank = El semillero
replant-keep-goals = Metas
replant-keep-story = La historia hasta hoy
replant-gain = Ganas
replant-gain-coins = Monedas que valen { $factor }
replant-gain-toughness = Plantas más duras, { $factor }
replant-gain-later = Si antes limpias otro campo, ganas { $seeds }.
replant-confirm = Replantar
replant-cancel = Aún no
