## The Workshop

workshop-title = Oficina
workshop-base = Pacote base
workshop-new-pack = Dê um nome ao novo pacote
workshop-command = Comando
workshop-command-hint = Digite um comando e uma chave. Tab completa.
workshop-no-command = Esse comando não existe ou está incompleto. O mais próximo é { $name }.
workshop-no-entry = Não existe “{ $name }”.
workshop-key-taken = “{ $name }” já existe: edite ou escolha outra chave.
workshop-count =
    { $count ->
        [0] { $n } entradas
        [one] { $n } entrada
       *[other] { $n } entradas
    }
workshop-empty = Nada aqui ainda. Crie algo novo ou mude uma entrada do pacote base para ter a sua cópia.
workshop-new = Criar
workshop-save = Salvar
workshop-add = Adicionar
workshop-try = Testar
workshop-trial = Um teste: nada é guardado
workshop-as-json = Ver JSON
workshop-as-form = Ver formulário
workshop-edit-json = Editar ou colar
workshop-row = N.º { $n }
workshop-too-long = O resto está no JSON.
workshop-saved = Salvo em { $name }
workshop-deleted = Excluído: { $name }
workshop-undone = Desfeito em { $name }
workshop-installed = Adicionado como { $pack }
workshop-changed-outside = { $name } foi alterado fora do jogo
workshop-has-errors = Corrija os erros primeiro
workshop-not-json = Esse não é o JSON esperado: veja a linha { $line }, coluna { $column }.
workshop-takes-whole = Um número inteiro de { $least } a { $most }.
workshop-takes-number = Um número de { $least } a { $most }.
workshop-takes-date = Uma data como 2027-03-31. O fim não pode vir antes do início.
workshop-takes-new-key = Uma chave nova, sem espaços, como picareta_azul.
workshop-takes-key = A chave de algo que existe.
workshop-takes-json = JSON. Shift+Enter abre uma nova linha.

## Kinds of entry

workshop-all-item = Itens
workshop-all-mob = Criaturas
workshop-all-area = Áreas
workshop-all-level = Níveis
workshop-all-offer = Ofertas
workshop-all-recipe = Receitas
workshop-all-mutation = Mutações
workshop-all-event = Eventos
workshop-one-item = Item
workshop-one-mob = Criatura
workshop-one-area = Área
workshop-one-level = Nível
workshop-one-offer = Oferta
workshop-one-recipe = Receita
workshop-one-mutation = Mutação
workshop-one-event = Evento
workshop-option-coins = Bolotas
workshop-option-item = Item
workshop-option-seeds = Sementes Raras
workshop-option-role = Título
workshop-option-MINE = Mina
workshop-option-LAGOON = Lagoa
workshop-option-FIGHT = Luta
workshop-option-FARM = Horta

## Sections

workshop-section-base = Base
workshop-section-tags = Etiquetas
workshop-section-props = Propriedades
workshop-section-stats = Atributos
workshop-section-drops = Saque
workshop-section-config = Ajustes
workshop-section-meta = Metadados
workshop-section-requirements = Requisitos
workshop-section-rewards = Recompensas
workshop-section-mobs = Criaturas
workshop-section-window = Período
workshop-section-price = Preço
workshop-section-limits = Limites

## Fields, by their names in a pack

field-name-key = Chave
field-name-id = Chave
field-name-name = Nome
field-name-description = Descrição
field-name-category = Categoria
field-name-icon = Ícone
field-name-stackable = Empilha
field-name-maxPerInventory = Máximo na bolsa
field-name-tags = Etiquetas
field-name-tool = Ferramenta
field-name-type = Tipo
field-name-tier = Grau
field-name-breakable = Desgasta
field-name-maxDurability = Durabilidade
field-name-durabilityPerUse = Desgaste por uso
field-name-chest = Baú
field-name-rewards = Recompensas
field-name-consumeOnOpen = Desaparece ao abrir
field-name-food = Comida
field-name-healHp = Vida curada
field-name-healPercent = Porcentagem curada
field-name-cooldownKey = Divide a espera com
field-name-cooldownSeconds = Espera, em segundos
field-name-damage = Dano
field-name-defense = Defesa
field-name-maxHpBonus = Vida extra
field-name-mutationPolicy = Limites de mutação
field-name-allowedKeys = Só estes
field-name-deniedKeys = Nunca estes
field-name-craftingOnly = Só fabricando
field-name-eventCurrency = Moeda de evento
field-name-eventKey = Evento
field-name-passiveEffects = Bônus na fazenda
field-name-stat = Atributo
field-name-percent = Porcentagem
field-name-availableFrom = Disponível desde
field-name-availableTo = Disponível até
field-name-usableFrom = Usável desde
field-name-usableTo = Usável até
field-name-attack = Ataque
field-name-hp = Vida
field-name-xpReward = Experiência
field-name-draws = Sorteios
field-name-table = Tabela
field-name-weight = Peso
field-name-amount = Quantia
field-name-itemKey = Item
field-name-itemId = Item
field-name-qty = Quantidade
field-name-roleId = Título
field-name-mobKey = Criatura
field-name-meta = Suas notas, em JSON
field-name-required = Obrigatória
field-name-toolType = Tipo
field-name-minTier = Grau mínimo
field-name-enabled = À venda
field-name-coins = Bolotas
field-name-items = Itens
field-name-startAt = Começa
field-name-endAt = Termina
field-name-perUserLimit = Máximo por jogador
field-name-stock = Estoque
field-name-yearly = Todo ano
field-name-productKey = Produto
field-name-ingredients = Ingredientes
field-name-damageBonus = Dano extra
field-name-defenseBonus = Defesa extra

## Questions and notices

question-discard-title = Descartar as mudanças?
question-discard = “{ $name }” tem mudanças que não foram salvas.
question-discard-yes = Descartar
question-quit-title = Sair sem salvar?
question-quit = Na Oficina, “{ $name }” tem mudanças que não foram salvas.
question-quit-yes = Sair mesmo assim
question-delete-title = Excluir?
question-delete = “{ $name }” sairá do pacote. Dá para desfazer até fechar o jogo.
question-delete-yes = Excluir
notice-pack-skipped-title = Um pacote foi ignorado
notice-pack-skipped = Ele tem erros. O resto continua funcionando, e o que você tem dele está a salvo.
notice-pack-refused-title = O pacote não foi alterado
notice-pack-refused = Isso deixaria um pacote com erros, ou o arquivo não pode ser gravado. Algo ainda pode usar o que você excluiu ou renomeou.
notice-pack-exported-title = Pacote exportado
notice-pack-exported = Ele está na área de transferência e neste arquivo. Um amigo pode soltá-lo no jogo dele.
question-remove-pack-title = Remover o pacote inteiro?
question-remove-pack = O arquivo “{ $name }” será apagado. Dá para desfazer até você sair do jogo.
question-remove-pack-yes = Remover
