## The bot's cards

bot-to-claim = Presente diário
bot-to-plant = Plantar
bot-to-mine = Ir minerar
bot-to-fish = Ir pescar
bot-to-fight = Ir lutar
bot-to-profile = Perfil
bot-to-bag = Bolsa
bot-to-cooldowns = O que está pronto
bot-to-shop = Loja
bot-to-craft = Forja
bot-to-eat = Comer
bot-to-requests = Pedidos
bot-to-title = Títulos
bot-to-top = Ranking
bot-to-score = Enviar partida
bot-to-entry-list = Ver as entradas
bot-to-staff-log = Registro da equipe
bot-again = De novo
bot-refresh = Atualizar
bot-previous = Anterior
bot-next = Próxima
bot-go-on = Continuar
bot-yes = Sim
bot-no = Não
bot-page = Página { $name }
bot-and-more = E mais { $n }
bot-nothing-here = Nada aqui ainda.
bot-in = em { $name }
bot-help-about = Saia em busca de saque e troque-o por ferramentas e equipamento melhores. Comece pelo presente diário e pelas hortas: eles pagam a sua primeira picareta.
bot-help-staff = Para a equipe
bot-help-staff-about = Para adicionar uma mina: crie os itens, depois a área, depois os níveis, e ponha uma picareta à venda. Cada comando abre um editor.

## When nothing is done

bot-usage = Use assim:
bot-no-command = Esse comando não existe. O mais próximo é “{ $name }”.
bot-did-you-mean = Você quis dizer { $name }?
bot-guilds-only = O Vale se joga em um servidor, não por mensagem direta.
bot-wrong-channel = Aqui, o Vale se joga em:
bot-staff-only = Isso é só para a equipe: quem pode gerenciar o servidor ou tem um cargo da equipe.
bot-managers-only = Isso requer a permissão Gerenciar servidor.
bot-not-yours = Esse botão é de outra pessoa. Use o comando para ter o seu.
bot-gone = Isso não está mais no Vale. Use o comando de novo.
bot-done-already = Isso já foi feito.
bot-too-fast = Calma lá! Recupere o fôlego por uns segundos.
bot-broken = O bot tropeçou. Confira a sua bolsa antes de tentar de novo.
bot-not-a-bot = Bots não jogam.

## Trips

bot-pick-MINE = Bata no veio com mais { $name }
bot-pick-LAGOON = Jogue o anzol onde há mais { $name }
bot-pick-FIGHT = Ataque onde há mais { $name }
bot-pick-FARM = Colha a fileira com mais { $name }
bot-pick-hazard = Fique longe de { $name }: estraga tudo.
bot-pick-prize = { $name } vale por dois.
bot-pick-right = Olho vivo! Acerte mais uma para ganhar saque extra.
bot-pick-wrong = Essa não. Resta uma chance.
bot-round = Escolha { $name }
bot-no-level = Lá não existe nível { $n }.
bot-choose-an-area = Ir a outro lugar…
bot-trip-over = Essa escolha já foi feita, ou você já partiu de novo.
bot-trip-deadly = Do jeito que você está, esses inimigos vão te mandar para casa. Coma antes, ou arrume um equipamento melhor.
bot-trip-failed = Você errou as duas e não achou nada. Pode tentar de novo na hora.
bot-loot = Saque
bot-foe-beaten = Você venceu: { $name }
bot-foe-won = Forte demais: { $name }
bot-next-trip = Próxima ida a este lugar:

## Things

bot-you-have = Você tem { $name }
bot-title = Título:
bot-free = Grátis
bot-worn = em uso
bot-gear = Equipamento
bot-records = Até onde chegou
bot-ready = Pronto
bot-look-at = Ver, usar ou vender…
bot-choose-to-buy = Escolha o que comprar…
bot-choose-to-make = Escolha o que fazer…
bot-choose-to-add = Escolha qual aplicar…
bot-choose-to-wear = Escolha qual usar…
bot-buy = Comprar { $n }
bot-sell = Vender { $n }
bot-sell-in-use = Você está usando isto. Toque em { valley-sell } se tiver certeza.
bot-bought = Você comprou: { $name }
bot-paid = Você pagou { $name }.
bot-price-changed = O preço mudou, então nada foi gasto nem vendido. Este é o novo.
bot-made = Você fez: { $name }
bot-now-owned = Agora na sua bolsa: { $n }
bot-mutated = Você aplicou: { $name }
bot-no-mutations = A forja não tem mais o que melhorar nessa peça.
bot-taken-off = Você tirou: { $name }
bot-not-gear = Não dá para equipar: { $name }. A sua melhor ferramenta já vai com você em cada ida.
bot-no-food = Você não tem nada para comer. A loja vende comida, e o presente diário também cura.
bot-shop-empty = Hoje não há nada à venda.
bot-bag-too-large = Não cabe mais nada nessa bolsa. Venda algo antes.
bot-no-titles = Você ainda não ganhou nenhum. Alguns se escondem em baús.
bot-deliver = Entregar: { $name }
bot-put-off = Depois
bot-was-put-off = { $name } vai pedir de novo, depois dos outros.

## Gifts

bot-gift = Presente diário do Vovô
bot-gift-heals = Você descansou, e a sua vida está cheia.
bot-gift-streak = Sequência: { $name }. Volte amanhã para mantê-la.
bot-claimed-already = Você já pegou o presente de hoje.
bot-given = Um presente!
bot-not-to-yourself = Isso já é seu.
bot-taker-full = Essa pessoa não tem espaço, então fica com você.
bot-trade = Uma proposta de negócio
bot-trade-ends = Termina:
bot-trade-accept = Aceitar
bot-trade-decline = Recusar
bot-trade-withdraw = Retirar
bot-traded = Negócio fechado!
bot-trade-gone = Essa proposta não vale mais.
bot-trade-not-yours = Essa resposta cabe a outra pessoa.
bot-trade-too-mixed = Esses itens são diferentes demais para caber em um cartão. Ofereça menos de cada vez.
bot-opened-today = Você já abriu isso hoje. Só poderá passá-lo adiante quando puder abrir de novo:

## Rankings

bot-measure-acorns = Bolotas
bot-measure-xp = Experiência
bot-top = Ranking: { $name }
bot-top-empty = Ninguém jogou ainda. O topo está esperando por você.
bot-your-place = Sua posição: { $n }
bot-daily = Desafio de { $name }
bot-daily-empty = Nenhuma partida ainda. Jogue o Desafio em { game-title } e envie a sua.
bot-daily-proof = Cada partida é refeita aqui. Isso comprova os pontos, mas não quem jogou.
bot-score-how = No jogo, abra o Desafio, aperte { share-button }, depois Discord, e cole aqui.
bot-score-best = Pontuação registrada: { $n }
bot-score-not-best = Essa partida fez { $n }, então continua valendo a sua melhor.
bot-score-taken = Outra pessoa já enviou essa mesma partida.
bot-score-not-a-replay = Isso não é um replay.
bot-score-attach = Se for longo demais para colar, anexe o arquivo a /{ slash-score }.
bot-score-arcade = Essa partida é do Arcade. Só o Desafio entra no ranking.
bot-score-closed = O Desafio de { $name } já terminou.
bot-score-future = O Desafio de { $name } ainda não começou.
bot-score-unplayed = Essa partida foi abandonada antes de render alguma coisa.
bot-score-newer = Essa partida vem de uma versão do jogo que este bot ainda não conhece. Peça a quem hospeda o bot para atualizá-lo.
bot-choose-to-race = Pegue uma partida para disputar…
bot-race-how = Solte este arquivo no jogo, ou cole o texto dele lá, e escolha { replay-race }.
bot-race-gone = Essa partida não está mais guardada.

## Being forgotten

bot-forget-title = Apagar tudo sobre você?
bot-forget-about = Suas bolotas, sua bolsa, seu progresso e seus pontos neste servidor vão sumir para sempre.
bot-forget-yes = Apagar tudo
bot-forgotten = Tudo apagado. Volte quando quiser.
bot-just-forgotten = Nos dois dias depois de recomeçar do zero, você não pode presentear, negociar nem comprar o que tem estoque limitado.

## Editors

bot-edit = Editar
bot-choose-to-edit = Escolha o que editar…
bot-unsaved = { $name } · Nada muda até você salvar
bot-replaces-base = Isto é do pacote base. Salvar cria uma cópia que fica no lugar dele neste servidor.
bot-typing-kept = O que você digitou ficou guardado: abra de novo para corrigir.
bot-caution-profit = A loja paga por isto mais do que cobra, então dá para ganhar bolotas sem fim. Aumente o preço ou limite a oferta.
bot-caution-sold-already = Outra oferta também vende este item.
bot-caution-no-wait = Aqui não há espera entre as idas. Defina cooldownSeconds em “{ workshop-section-config }”.
bot-too-long-to-edit = Isto é longo demais para um formulário. Exporte o pacote, mude-o na Oficina do jogo e importe-o.
bot-editor-closed = Esse editor foi fechado. Use o comando de novo.
bot-changed-meanwhile = Isto mudou desde que você abriu, então a sua versão não foi salva. O seu editor continua aberto, para você copiar dele.
bot-open-theirs = Abrir a versão nova
bot-saved = Salvo
bot-cancelled = Fechado, sem mudar nada.
bot-put-on-sale = Pôr à venda
bot-add-level = Adicionar nível { $n }
bot-fault-at = Linha { $n } { $path }
bot-quota-used = Criações deste servidor: { $name }
bot-over-quota = O pacote de um servidor pode ter até { $n } entradas e { $mebibytes } MiB. Isto passaria do limite.
bot-still-used = Não dá para excluir enquanto estiver em uso:
bot-base-stays = “{ $name }” é do pacote base: não dá para excluir, mas dá para editar.
bot-undo-by-import = Para trazer de volta, envie este arquivo com /{ slash-pack-import }.
bot-owners-keep-it = Até lá, quem tiver continua tendo, mas não pode usar.

## Help in forms

bot-field-icon = O nome de uma das imagens do jogo, como iron_pick, pearl ou cave_bat.
bot-field-itemKey = A chave que o item recebeu ao ser criado.
bot-field-eventKey = A chave de um evento. Só fica à venda durante esse evento.
bot-field-tags = Palavras que o descrevem, separadas por vírgulas.
bot-field-props = JSON: tool, breakable, chest, food, damage, defense, maxHpBonus e outros.
bot-field-stats = JSON: attack, hp, defense e xpReward.
bot-field-drops = JSON: quantos sorteios (draws) e uma tabela (table) de coins, items e roles, por peso.
bot-field-rewards = JSON: coins, items e roles. Um role é um título ou o ID de um cargo do Discord.
bot-field-config = JSON: cooldownSeconds, description e icon.
bot-field-requirements = JSON: a ferramenta a levar. Deixe em branco se não precisar de nenhuma.
bot-field-mobs = JSON: quantos inimigos e uma tabela deles, por peso. Deixe em branco para nenhum.
bot-field-price = Um número de bolotas, ou JSON: coins são bolotas, e items também são entregues.
bot-field-wants = JSON: coins são bolotas, e items são itens entregues junto.
bot-field-ingredients = JSON: uma lista de itens. Todos são gastos.

## Packs

bot-pack = O pacote deste servidor
bot-no-pack = Este servidor ainda não criou nada.
bot-exported = Solte este arquivo no jogo para jogar lá, ou importe-o em outro servidor.
bot-imported = Importação feita: { $name }
bot-former-pack = O arquivo abaixo é o pacote como era antes.
bot-pack-has-errors = Nada foi importado: { $name } tem erros.
bot-not-fetched = Não foi possível baixar { $name }. Anexe de novo.

## Roles

bot-role-powerful = não pode ser recompensa: tem poderes de moderação ou não é um cargo que se possa dar.
bot-role-above = só pode virar recompensa pelas mãos de quem tem Gerenciar cargos e um cargo mais alto.
bot-roles-unknown = O Discord não informou os cargos deste servidor. Tente de novo daqui a pouco.

## Giving, taking and resetting

bot-reason = Motivo
bot-needs-reason = Dê um motivo, para o registro.
bot-logged = Feito, e anotado no registro
bot-has-only = Essa pessoa só tem { $name }.
bot-no-stock = “{ $name }” não tem limite de estoque.
bot-reset-one = recomeça do zero.
bot-reset-all = Fazer todo mundo recomeçar?
bot-reset-all-about = Enviar isto apaga as bolotas, a bolsa e o progresso de todos os membros. Não dá para desfazer.
bot-reset-everybody = Todo mundo recomeça do zero.

## Settings

bot-settings = Configurações deste servidor
bot-settings-about = Use as opções do comando para mudá-las. Indique de novo um cargo ou canal para tirá-lo da lista.
bot-staff-roles = Cargos da equipe
bot-no-staff-roles = Nenhum: só quem pode gerenciar o servidor
bot-channels = Canais para jogar
bot-any-channel = Qualquer um
bot-prefix = Prefixo dos comandos de texto
bot-bad-prefix = Um prefixo tem até { $n } caracteres, sem espaços.
bot-too-many = Em cada lista cabem até { $n }.
bot-not-everyone = Não dá para todo mundo ser da equipe. Escolha outro cargo.
bot-role-needs-title = Indique também o título que dá esse cargo.
bot-no-such-title = Nada no Vale dá o título “{ $name }”.
bot-needs-base = As entradas deste servidor ainda precisam do pacote base:

## The console

console-welcome =
    O Vale, em um servidor de faz de conta que é seu. Digite um comando, como /ajuda, ou o número de um botão.
    :as 2               ser o membro @2 (:as 2 7 também lhe dá o cargo @&7)
    :wait 30s           deixar o tempo passar (30s, 5m, 24h)
    :lang es            mudar o idioma (en, pt, es)
    /pontuar < ARQUIVO  anexar um arquivo a um comando
    :quit               sair
console-player = Jogador { $name }
console-no-button = Nenhum botão tem esse número.
console-form = Enter mantém o que está entre colchetes, e um hífen esvazia o campo.
console-example = Por exemplo: { $name }
