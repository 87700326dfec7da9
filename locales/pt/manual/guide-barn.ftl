# Model-written translation of ../../en/manual/guide-barn.ftl.

## Upgrades

guide-upgrades-title = Melhorias
guide-upgrades-about = A árvore inteira, com o custo e o efeito de cada nível.
guide-upgrades-intro = As moedas vão para a árvore de melhorias do celeiro. Ela começa com uma enxada mais afiada e se abre em golpes mais largos, dias mais longos, preços melhores e algumas aves.
guide-upgrades-buying = Como comprar
guide-upgrades-buying-text =
    Uma melhoria abre quando você chega ao campo dela e tem um nível da anterior no mesmo galho. As que cabem no seu bolso têm um brilho dourado.

    Selecione uma para ver o efeito de agora e o de depois da compra. Com o mouse, aponte para selecionar e clique para comprar. Na tela de toque, toque para selecionar e toque de novo para comprar.
guide-upgrades-bulk = Quando dá para pagar vários níveis, os botões ao lado do preço compram de uma vez: dez, ou o máximo possível.
guide-upgrades-reading = Como ler a árvore
guide-upgrades-reading-price = Sob cada melhoria fica o preço do próximo nível, em verde se você pode pagar. A que está completa fica apagada, com um visto.
guide-upgrades-reading-lock = A que está trancada mostra o campo ou a safra em que abre. Sem etiqueta, ela espera pela anterior.
guide-upgrades-reading-or = “{ barn-or }” fica entre rivais. Compre uma, e a outra é riscada até você replantar.
guide-upgrades-branches = No celeiro, cada galho tem a sua cor.
guide-column-branch = Galho
guide-column-colour = Cor
guide-column-starts-with = Começa em
guide-branch-hoe = Vermelho
guide-branch-yard = Verde
guide-branch-boots = Roxo
guide-branch-pantry = Azul
guide-branch-market = Amarelo
capture-barn-upgrades = A árvore, com uma melhoria selecionada.
guide-upgrades-undo = Mudou de ideia?
guide-upgrades-undo-text = “{ barn-undo }” devolve todo o valor das compras desta visita, da mais nova para a mais antiga, então experimente à vontade. Depois de jogar um dia ou replantar, não tem mais volta.
guide-upgrades-tiers = Categorias
guide-upgrades-tiers-text = Conforme a melhoria cresce, ela ganha estrelas: { tier-bronze }, { tier-silver } e depois { tier-gold }. { $name } chega lá nos níveis { $bronze }, { $silver } e { $gold }. As categorias são só para dar orgulho, e não mudam número nenhum.
guide-upgrades-tip-damage = Pisões, estouros e bicadas são múltiplos do seu dano, então uma enxada melhor também os fortalece.
guide-upgrades-tip-soil = O campo fica vazio antes de anoitecer? Compre { upgrade-wild_soil }. Continua lotado? Compre dano ou um círculo maior.
guide-upgrades-tip-coins = Se o resumo mostra que muita moeda ficou no chão, tente { upgrade-deep_pockets } ou { upgrade-crows }.
guide-upgrades-tip-critical = Um crítico de { upgrade-true_strike } causa { $crit } e aparece em laranja, com “!”. Pisões, Pulos e estouros também podem ser críticos.
guide-upgrades-all = Todas as melhorias
guide-upgrades-all-text = Os custos são em moedas, e o de cada linha compra aquele nível. Os efeitos são os de um jogo novo, sem nenhuma outra melhoria. Na sua fazenda eles se combinam, e o celeiro mostra os seus números.

## The facts under an upgrade's name, in the tree and the seed bank. They are joined into a paragraph.

guide-upgrade-root = A raiz da árvore.
guide-upgrade-parent = Requer { $parent }.
guide-upgrade-field = Abre no campo { $field }.
guide-upgrade-harvest = Uma das { $contraptions }, à venda a partir da safra { $harvest }.
guide-upgrade-contraptions = engenhocas
guide-upgrade-rivals = Até você replantar, bloqueia:
guide-upgrade-max = Nível máximo: { $level }.
guide-upgrade-endless = Sem fim: a tabela para no nível { $level }, mas você não precisa parar.
guide-upgrade-cost = O custo começa em { $cost } e { $growth } a cada nível.

## Goals

guide-goals-title = Metas
guide-goals-about = Moedas extras por arrancar cada tipo de planta, etapa após etapa.
guide-goals-intro = Cada tipo de planta tem uma meta, que aparece no celeiro quando você arranca a primeira. Toda planta arrancada na história conta, até as das galinhas. Um selo vermelho na aba “{ barn-tab-goals }” avisa que há moedas para pegar.
capture-barn-goals = As metas, algumas com prêmio para pegar.
guide-goals-steps = Etapas
guide-goals-steps-text =
    Cada etapa recomeça a contagem, e só o que sobrar passa para a seguinte. No caso de “{ $kind }”, a primeira etapa pede { $first } e a segunda pede mais { $second }, o que dá { $total } ao todo.

    Os tipos mais raros pedem menos. As etapas seguem além desta tabela, sem fim.
guide-goals-rewards = Prêmios
guide-goals-rewards-text =
    Uma etapa paga { $share } do valor básico, em moedas, das plantas que pediu. O prêmio { $field } a cada campo, e { $harvest } a cada safra. A { $ribbon } o aumenta ainda mais.

    O prêmio é fixado quando a etapa é cumprida. Os prêmios que você não pega se acumulam, e nunca vencem.
guide-goals-shed = Com a segunda etapa do galpão, as metas se pagam sozinhas ao anoitecer: veja { $homestead }.
guide-goals-tip-claim = Pegue os prêmios antes das compras. Esperar um campo mais rico não aumenta um prêmio já ganho.
guide-goals-tip-replant = Mas há uma boa hora para esperar: ao { $replanting }, os prêmios pendentes ficam, e as moedas não.
guide-goals-tip-swarm = As plantas do bando também contam, então uma infestação de um tipo raro pode fechar uma etapa num dia só.

## Replanting

guide-replanting-title = Replantar
guide-replanting-about = Troque seus campos por Sementes Raras e terra mais rica, e volte mais forte.
guide-replanting-intro = Replantar leva você de volta ao primeiro campo para uma nova safra, com Sementes Raras no bolso. A opção abre no campo { $field }, na aba “{ barn-tab-bank }” do celeiro. Nunca é obrigatória, e o jogo mostra a troca inteira antes de você aceitar.
capture-replant = O que você perde, mantém e ganha, antes de decidir.
guide-replanting-trade = A troca
guide-replanting-lose-coins = Suas moedas
guide-replanting-lose-upgrades = Os níveis da árvore de melhorias
guide-replanting-lose-fields = Seu campo e o progresso nele
guide-replanting-lose-keepsakes = Suas lembranças, nos bolsos ou na estante
guide-replanting-keep-bank = Sementes e melhorias da sementeira
guide-replanting-keep-goals = Metas e seus prêmios pendentes
guide-replanting-keep-records = Os recordes, o Vale, Confusão no Rancho, o Arcade e o Desafio
guide-replanting-keep-homestead = O sítio e o cesto, as medalhas da Exposição e as suas fitas
guide-replanting-trade-text = O pagamento e a dureza se multiplicam de novo a cada safra. O número de plantas que limpa cada campo não muda.
guide-replanting-contraptions = Até a safra { $last }, cada uma também abre novas { $contraptions } no celeiro, e sempre que replanta você pode escolher de novo entre as rivais.
guide-replanting-homestead = Com o sítio consertado, recomeçar é mais rápido. A estufa salva uma lembrança, o galpão recompra as suas melhorias, e o peão do moinho limpa os campos fáceis. Veja { $homestead }.
guide-replanting-seeds = Quantas sementes
guide-replanting-seeds-text = Quanto mais distante o campo em que você está, mais sementes. A tabela vale para a primeira safra. Cada safra seguinte soma { $bonus } desses valores, fora o arredondamento.
guide-replanting-tip-when = Replante quando os dias começarem a empacar. Mas, se um campo estiver quase limpo, termine antes: só conta o número do campo, não o progresso nele.
guide-replanting-tip-spend = Passe na { $bank } antes do primeiro dia. As plantas estão mais duras, e sua enxada voltou a ficar cega.
guide-replanting-tip-goals = Enquanto as metas não se pagam sozinhas, deixe para pegar os prêmios depois de replantar, e comece a safra de bolso cheio.

## The seed bank

guide-bank-title = Sementeira
guide-bank-about = Melhorias que duram por todas as safras, pagas em Sementes Raras.
guide-bank-intro =
    Você ganha Sementes Raras ao vencer chefes (veja { $infestations }) e ao { $replanting }. O que elas compram fica com você em todas as safras.

    Gaste quando quiser: não é preciso replantar antes, e nada aqui depende de campo ou de outra melhoria. “{ barn-undo }” funciona como na árvore.
guide-bank-beyond = Há mais algumas sementes na loja do Vale (veja { $valley }) e nas estrelas de { $ranch }.
guide-bank-ribbons = Toda fita também rende: veja { $ribbons }.
capture-barn-bank = A sementeira, com a oferta de replantar.
guide-bank-tip-first = { upgrade-strong_roots } e { upgrade-family_breath } ajudam em todos os dias de todas as safras, e por isso são um bom começo.
guide-bank-tip-hens = { upgrade-prize_hens } não faz nada enquanto você não tiver galinhas, e replantar as leva embora com o resto da árvore.
guide-bank-tip-ribbon = Compre a { upgrade-gold_ribbon } antes de bater uma meta grande. Ela não aumenta os prêmios que já estão esperando.
guide-bank-all = O que as sementes compram
guide-bank-all-text = Os custos são em Sementes Raras, e o de cada linha compra aquele nível. Os efeitos são os de um jogo novo, sem nenhuma outra melhoria.
