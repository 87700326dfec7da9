# Model-written translation of ../en/barn.ftl.

barn-title = O Celeiro
barn-tab-upgrades = Melhorias
barn-tab-goals = Metas
barn-tab-bank = Sementeira
barn-new-day = Novo dia
barn-undo = Desfazer
toast-undone = { $name }: compra desfeita

level-of = Nível { $level } de { $max }
level-endless = Nível { $level }
level-and-tier = { $level } · { $tier }
tier-bronze = Bronze
tier-silver = Prata
tier-gold = Ouro
tier-next = { $count ->
    [0] { $tier } daqui a { $n } níveis
    [one] { $tier } daqui a { $n } nível
   *[other] { $tier } daqui a { $n } níveis
}
tier-top = Categoria máxima
toast-tier = { $name }: { $tier }!
buy = Comprar · { $price }
buy-maxed = Nível máximo
buy-needs-field = Abre no campo { $n }
buy-needs-parent = Requer { $name }

goal-step = Etapa { $n }
goal-reward = Prêmio: { $n }
goal-claim = Pegar +{ $n }
goals-none = Arranque uma planta e a meta dela aparece aqui.
goals-more = Arranque outros tipos para vê-los aqui.
goals-about = Cada planta arrancada conta para a meta do seu tipo. As metas continuam depois de replantar.
goals-growing-here = Cresce aqui

bank-about = Chefes soltam Sementes Raras. O que elas compram é seu para sempre.
replant-title = Replantar a fazenda
replant-locked = Abre no campo { $n }.
replant-offer = Recomece com terra mais rica e { $seeds }.
replant-button = Replantar…
replant-question = Começar a safra { $n }?
replant-lose = Você perde
replant-lose-coins = Moedas: { $n }
replant-lose-upgrades = Níveis de melhoria: { $n }
replant-lose-fields = Campo { $n }: volta ao primeiro
replant-keep = Você mantém
replant-keep-seeds = Sementes Raras
replant-keep-bank = A sementeira
replant-keep-goals = Metas
replant-keep-story = A história até aqui
replant-gain = Você ganha
replant-gain-coins = Moedas valem { $factor }
replant-gain-toughness = Plantas mais duras, { $factor }
replant-gain-later = Limpe mais um campo antes e ganhe { $seeds }.
replant-confirm = Replantar
replant-cancel = Ainda não
