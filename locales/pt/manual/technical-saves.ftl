# Model-written translation of ../../en/manual/technical-saves.ftl.

## Arquivos

technical-files-title = Arquivos
technical-files-about = Onde fica cada coisa: no repositório, na pasta do perfil e entre os backups.
technical-files-intro =
    Aquilo de que o jogo é feito está no repositório e é embutido na compilação. O que ele lembra de quem joga fica
    em uma só pasta de perfil.
technical-files-repository = O repositório
technical-files-source = O aplicativo, mapeado em { $map }
technical-files-crates = As bibliotecas, das quais só `drawable` usa o motor: veja { $crates }
technical-files-tuning = Os números das regras: veja { $tuning }
technical-files-base-pack = O pacote base do Vale, sem os textos: veja { $packs }
technical-files-ranch = As regras, as fases e os modelos de Confusão no Rancho: veja { $levels }
technical-files-art = A arte, em SVG, e as fontes com suas licenças
technical-files-locales = O texto do jogo em Fluent, e o dos manuais em `manual/`
technical-files-tools = As ferramentas: veja { $commands }
technical-files-hand-written = Páginas para quem contribui, em inglês
technical-files-generated = Estes manuais, gerados: veja { $manuals }
technical-files-data = Todos os ids e números, exportados pelo jogo
technical-files-output = O que as compilações geram. O Git ignora as duas.
technical-files-profile = A pasta do perfil
technical-files-profile-text =
    É a pasta indicada por `--save-dir` ou, na falta dela, `grandpas-farm` na pasta de dados do usuário.
technical-files-linux = `$XDG_DATA_HOME` ou, na falta dela, `~/.local/share`
technical-files-android = A pasta privada do app. Exportações e importações passam pelo seletor de arquivos do sistema.
technical-files-web = O `localStorage` do navegador, com o caminho de cada arquivo como chave. Uma exportação é um download.
technical-files-profile-holds = Ela contém o seguinte. As chaves dos arquivos JSON estão em { $saves }.
technical-files-save = A história, o sítio, a Exposição, as fitas, o Vale, Confusão no Rancho, os recordes do Arcade, as opções e as dicas já seguidas
technical-files-scores = O histórico do Desafio e seu ranking local
technical-files-replays = A melhor partida de cada nível, data e prova, no formato de { $format }
technical-files-packs = Os pacotes do jogador para o Vale, e as imagens deles: veja { $workshop }
technical-files-draft = A entrada não salva da Oficina, enquanto houver uma
technical-files-damaged = Arquivos que não puderam ser lidos
technical-files-exports = Perfis, replays, pacotes e imagens exportados. Com a pasta padrão, eles vão para Downloads ou Documentos, se o sistema tiver uma delas.
technical-files-lock = A trava, em poder da cópia do jogo que pode gravar
technical-files-importing = Os arquivos de uma importação em andamento
technical-files-exported = Só no navegador: quanto já se tinha jogado na última exportação, ou no último lembrete de exportar
technical-files-slots = As outras fazendas. Cada uma é uma pasta de perfil completa, com tudo o que está acima; a primeira fazenda é a própria pasta.
technical-files-day-log = Só se o jogador ligou “{ setting-day-log }”: uma linha de JSON para cada dia da história. Quando enche, fica guardado com um número.
technical-files-last-slot = O número da última fazenda jogada. Se faltar ou não puder ser lido, abre a primeira.
technical-files-window = O tamanho da janela no computador, e se ela estava maximizada. Ao lado, em qualquer aparelho, `news.txt` guarda a última versão anunciada por “{ news-title }”.
technical-files-crash = O registro do último fechamento inesperado: veja { $reading }
technical-files-untold-crash = Existe se não foi possível avisar o jogador desse fechamento, para que o jogo avise ao abrir de novo
technical-files-backups = Backups
technical-files-each-day = A cada dia da história
technical-files-each-date = A cada nova data do Desafio
technical-files-before-replant = Antes de replantar
technical-files-before-new-game = Antes de “{ profile-new }”
technical-files-before-import = Antes de uma importação ou restauração
technical-files-whole = Junto com esse, se pontuações ou replays também foram substituídos: uma exportação do perfil antigo, sem os pacotes
technical-files-newest = Os { $n } mais novos
technical-files-always = Até o jogador apagar
technical-files-backups-text =
    Os demais salvamentos regravam o backup mais novo, que assim fica igual ao arquivo em uso; se isso falhar, há
    nova tentativa no salvamento seguinte. Se o backup anterior a um replantio, um novo jogo ou uma importação não
    puder ser gravado, essa etapa não acontece.

    “{ backup-restore }” importa um backup `save-`, ou o arquivo `profile-` ao lado dele, se houver, e mantém as opções atuais. Os dois também podem ser importados à mão: veja { $import }.

## Jogos salvos

technical-saves-title = Jogos salvos
technical-saves-about = Quando o jogo salva, cada chave que ele grava e o que faz quando algo dá errado.
technical-saves-intro =
    O perfil é guardado em JSON, em `save.json` e `scores.json`. Para saber onde ficam, veja { $folder }.
technical-saves-when = Quando ele salva
technical-saves-when-text =
    O jogo salva assim que o progresso ou uma opção muda, e ao pausar, suspender e sair. Um salvamento feito durante um dia da história conta esse dia até onde ele chegou. Cada arquivo é gravado com nome temporário, sincronizado e renomeado, então é sempre todo antigo ou todo novo. Os temporários deixados por um processo encerrado à força somem quando o jogo abre de novo.

    Fora do navegador, outra thread faz a gravação, então nenhum quadro espera por ela. Já sair, suspender, salvar um pacote, o backup antes de replantar ou recomeçar e uma importação esperam pelo disco.

    Várias vezes por segundo, o jogo anota o perfil na memória. Um fechamento inesperado, ou uma página web ocultada ou fechada, grava essa anotação, e assim guarda o dia até ali.
technical-saves-versions = Versões
technical-saves-versions-text =
    Este jogo grava a versão { $save } de `save.json` e a versão { $scores } de `scores.json`. Um formato nunca muda
    depois de lançado: uma versão nova vem com a conversão da anterior, então um jogo salvo antigo sempre abre. Os
    passos estão em { $adding }.
technical-saves-versions-contraptions = A versão `2` de `save.json` tem as mesmas chaves da versão `1`, mas `farm.levels` pode incluir engenhocas. Um arquivo da versão `1` abre sem mudanças, e um jogo mais antigo deixa intacto um arquivo da versão `2`.
technical-saves-versions-beyond = A versão `3` acrescenta `valley` e `ranch`, cada um com as suas opções. Um arquivo mais antigo abre com os dois ainda por jogar.
technical-saves-versions-garden = A versão `4` acrescenta `garden`, `long_game`, `board`, `auto_tool`, `looks`, `move_keys`, `frame_cap` e `day_log`. Uma fazenda mais antiga que já jogou algum dia abre com a lata da Vovó já achada; a que não jogou acha a lata jogando, como qualquer outra. O sítio dela começa em ruínas, e o diário, com o que os recordes comprovam.
technical-saves-versions-replays = Os replays têm sua própria versão de formato. O formato `2` acrescenta `garden` à configuração do dia, e só é gravado quando ela tem horta, como a de uma prova. Todos os outros replays, inclusive os do Arcade e do Desafio, são gravados no formato `1`. Veja { $replays }.
technical-saves-keys = As chaves de { $file }
technical-key-version = A versão do formato do arquivo
technical-key-arcade = Por número de nível, a melhor vitória: `stars` e `ticks`
technical-key-farm-best_day = O máximo de moedas catadas em um dia
technical-key-farm-bosses_beaten = Chefes vencidos na história, incluindo os Reis
technical-key-farm-coins = Moedas para gastar, com as frações
technical-key-farm-coins_earned = Todas as moedas já catadas ou recebidas de metas
technical-key-farm-days_played = Dias da história concluídos, em todas as safras
technical-key-farm-ending_due = O Rei caiu, e a escolha do final ainda não foi feita
technical-key-farm-field = O campo atual, contado a partir de `1`
technical-key-farm-furthest_field = O campo mais distante alcançado em qualquer safra
technical-key-farm-goals = Por id de planta: etapas cumpridas (`steps_met`), avanço para a próxima (`progress`), total arrancado (`total`) e moedas a pegar (`unclaimed`)
technical-key-farm-harvest = A safra, contada a partir de `1`
technical-key-farm-king_announced = A carta que avisa do Rei já foi enviada
technical-key-farm-kings_beaten = Quantas vezes o Rei foi vencido
technical-key-farm-levels = Por id de melhoria, o nível dela, na árvore e na sementeira
technical-key-farm-mail = As cartas do Vovô não lidas, da mais antiga à mais nova
technical-key-farm-pulled = Plantas arrancadas para limpar este campo
technical-key-farm-seeds = Sementes Raras para gastar
technical-key-farm-world_seed = A semente aleatória de todos os dias da história e campos gerados
technical-key-garden-best_chain = O maior número de elos numa cadeia, em todas as safras
technical-key-garden-field_rewarded = A lembrança deste campo já foi ganha
technical-key-garden-king_tries = Os dias desta safra em que o Rei resistiu; cada um encurta os escudos dele
technical-key-garden-notes_read = As cartas da Vovó já lidas: `tin`, `king` ou um objeto com um `field` ou um `crop`
technical-key-garden-offers = Lembranças ganhas e ainda não escolhidas
technical-key-garden-pests_met = Os ids das pragas já encontradas
technical-key-garden-plans = Por número de campo, os canteiros, do mais antigo ao mais novo: cada um com `crop`, `column` e `row`, a partir de `0` no canto superior esquerdo. Um campo sem plano usa o anterior mais próximo. O plano que não cabe é ajustado, e não conta como dano.
technical-key-garden-shelf = Os ids das lembranças que ficam na estante
technical-key-garden-tin_found = A lata da Vovó foi achada, então os dias da história têm canteiros
technical-key-garden-worn = Os ids das lembranças nos bolsos, a começar pela que está lá há mais tempo
technical-key-learned = As dicas já seguidas, que não aparecem mais
technical-saves-finale = O progresso na grande final. As chaves estragariam a surpresa, por isso estão em { $ending }.
technical-key-long_game-baskets = Por id de lugar, o que há no cesto: uma contagem de `crops`, de `crowns`, ou por id de cultivo ou praga
technical-key-long_game-chosen_site = O lugar escolhido para a próxima obra, ou `null` para seguir a ordem de sempre
technical-key-long_game-fair = Por id de prova, a melhor pontuação. Medalhas e prêmios são calculados a partir dela, e nunca gravados.
technical-key-long_game-journal-best_garden = O campo e os canteiros da maior cadeia, ou `null`
technical-key-long_game-journal-coins_by_source = Por id de origem, as moedas que caíram, catadas ou não
technical-key-long_game-journal-contraptions_tried = Os ids das engenhocas que o jogador já teve
technical-key-long_game-journal-crops_burst = Por id de cultivo, quantos estouraram
technical-key-long_game-journal-crowns = Escudos quebrados
technical-key-long_game-journal-fastest_harvest = O menor número de dias do começo de uma safra à queda do Rei, ou `null`
technical-key-long_game-journal-harvest_began = O `farm.days_played` do começo desta safra, ou `null` se ela começou antes de haver diário
technical-key-long_game-journal-keepsakes_found = Os ids das lembranças que o jogador já teve
technical-key-long_game-journal-leaps = Pulos dados
technical-key-long_game-journal-lords_beaten = Os ids de planta dos chefes vencidos, fora o Rei
technical-key-long_game-journal-pests_beaten = Por id de praga, quantas foram resolvidas
technical-key-long_game-journal-seconds = Segundos passados nos campos e nas provas
technical-key-long_game-journal-takings = As moedas de cada um dos últimos dias, a começar pelo mais antigo
technical-key-long_game-last_tree = Por id de melhoria, o nível que ela tinha no fim da última safra, para “{ barn-rebuy }”
technical-key-long_game-redrawn = A oferta de lembranças pendente já foi sorteada de novo
technical-key-long_game-ribbons = Os ids das fitas ganhas, que já foram pagas
technical-key-long_game-spell-met = Quantas coisas já tinham aparecido quando começou o período sem novidade. Qualquer mudança o encerra.
technical-key-long_game-spell-seconds = Segundos de jogo sem novidade, com uma margem para cada visita ao celeiro ou à Exposição
technical-key-long_game-spell-sent_for = Tudo o que viria até este número de etapas já chegou adiantado
technical-key-long_game-stages = Por id de lugar, as etapas prontas
technical-key-long_game-unread_pages = As páginas não lidas do almanaque da Vovó, a começar pela mais antiga: cada uma é um id de lugar e uma etapa
technical-key-looks = Os ids do chapéu, do círculo e da cerca em uso
technical-key-day_log = “{ setting-day-log }”
technical-key-frame_cap = “{ setting-frame-cap }”, ou `null` para acompanhar a tela. Um número menor que `20` sobe para esse valor.
technical-key-move_keys = “{ setting-move-keys }”: cima, esquerda, baixo e direita, cada uma sendo uma `key` com `code` e `label`
technical-key-ranch-centre_dot = Se “{ setting-centre-dot }” está ligado
technical-key-ranch-field_of_view = “{ setting-field-of-view }”, em graus
technical-key-ranch-head_bob = Se “{ setting-head-bob }” está ligado
technical-key-ranch-invert = Se “{ setting-invert }” está ligado
technical-key-ranch-job = O serviço pela metade, ou `null`: `level`, `seed` e `ticks`, o jogador, as ferramentas achadas (`found`), `steps_done` por id de conserto, e quem apronta
technical-key-ranch-sensitivity = “{ setting-sensitivity }”, em porcentagem
technical-key-ranch-stars = Por número de fase, o máximo de estrelas ganhas, que já foram pagas
technical-key-ranch-use_mode = “{ setting-use-mode }”: `hold` ou `toggle`
technical-key-settings-attack_inputs = Os dois botões de pisão: cada um é uma tecla (`key`, com `code` e `label`) ou um botão do `mouse`
technical-key-settings-damage_numbers = Se “{ setting-damage-numbers }” está ativo
technical-key-settings-effects_volume = “{ setting-effects-volume }”, em porcentagem
technical-key-settings-full_screen = Se “{ setting-full-screen }” está ativo
technical-key-settings-interface_size = “{ setting-interface-size }”, em porcentagem
technical-key-settings-language = O código de um idioma, ou `null` para seguir o sistema
technical-key-settings-master_volume = “{ setting-master-volume }”, em porcentagem
technical-key-settings-music_volume = “{ setting-music-volume }”, em porcentagem
technical-key-settings-number_style = “{ setting-number-style }”: `short` ou `scientific`
technical-key-settings-reduced_effects = Se “{ setting-reduced-effects }” está ativo
technical-key-settings-shake = “{ setting-shake }”, em porcentagem
technical-key-settings-stomp_mode = “{ setting-stomp-mode }”: `hold` ou `toggle`
technical-key-settings-story_speed = “{ setting-story-speed }”, em porcentagem
technical-key-valley-bosses_seen = Os chefes da história que já deixaram o seu baú
technical-key-valley-creator_mode = Se “{ setting-creator-mode }” está ligado
technical-key-valley-days_seen = Os dias da história que já curaram o jogador
technical-key-valley-player = Bolotas (`coins`), `hp`, `xp`, `stacks` e `copies` da bolsa, o que está em `equipped` ou `in_crate`, `titles`, o recorde de cada área, as compras (`bought`) e `cooldowns`. A vida máxima é calculada, nunca guardada.
technical-key-valley-sold = Por id de oferta, quanto do estoque já saiu
technical-key-valley-trips = Idas vencidas. Com `farm.world_seed`, dá a semente da próxima, então sair no meio não refaz nenhum sorteio.
technical-key-auto_tool = Se “{ setting-auto-tool }” está ligada
technical-key-board-delivered = Por pedido, quantas vezes ele foi atendido
technical-key-board-pinned = Os pedidos que estão no mural do Vale
technical-key-board-taken_down = Por pedido, o turno em que ele saiu do mural pela última vez. O próximo é o que está há mais tempo sem aparecer.
technical-key-days = Por data: os melhores pontos (`best`), as partidas (`attempts`) e o menor e o maior fuso em que se jogou, em segundos (`utc_offsets`). A sequência é calculada a partir disso, e nunca gravada.
technical-key-ranking = Por data, as linhas do ranking: `guest` (`null` para você), `score` e `run`, o hash de estado em hexadecimal
technical-saves-trouble = Quando algo dá errado
technical-saves-damaged = Um arquivo está danificado
technical-saves-damaged-then = Põe o arquivo de lado e carrega o backup legível mais novo; sem nenhum, começa do zero
technical-saves-missing = Um arquivo sumiu
technical-saves-missing-then = Carrega o backup legível mais novo
technical-saves-newer = Um dos arquivos é de uma versão mais nova, ou tem uma chave ou um id que esta não conhece
technical-saves-newer-then = Roda sem salvar, e não tenta um backup antigo no lugar
technical-saves-locked = Outra cópia detém a trava
technical-saves-locked-then = Carrega o perfil e roda sem salvar
technical-saves-failing = Uma gravação falha
technical-saves-failing-then = Tenta de novo a cada { $wait } e a cada avanço, e pergunta antes de sair
technical-saves-lock =
    A trava é do sistema operacional, então um fechamento inesperado a libera e não é preciso apagar o arquivo.
    `save show` e `save export` funcionam com o jogo aberto; `save import` precisa da trava. No navegador, ela é um Web Lock; em HTTP simples, que não os tem, as abas perguntam umas às outras.
technical-saves-transfer = Exportar e importar
technical-saves-transfer-text = Uma exportação é um só arquivo JSON com as chaves `format` (sempre `grandpas-farm-profile`), `version`, `save`, `scores`, `replays` e, a partir da versão `2`, `packs`. Para os botões de cada plataforma, veja { $moving }.
capture-import = O jogo mostra as duas fazendas e pergunta antes de substituir qualquer coisa.
technical-saves-import-text =
    A importação é conferida antes, e substitui em vez de mesclar.

    - Ela pode vir dentro de uma mensagem ou de um bloco de código. Se um editor trocou as aspas por aspas curvas, o erro diz isso.
    - Se ela, ou qualquer replay dela, for de uma versão mais nova, nada muda.
    - Replays danificados ficam de fora, e o jogador fica sabendo quantos são.
    - Um `save.json` avulso também é aceito. Ele deixa como estão os pontos e os replays do Desafio, e o replay de cada recorde que ele não muda.

    É tudo ou nada. Os arquivos novos e os backups são gravados em `importing/` e, por último, uma lista de para onde vão. Enquanto essa lista não existe, nada mudou. Depois que existe, o resto não precisa de mais espaço, e o próximo a ler o perfil termina o serviço, até mesmo `save show`.
technical-saves-slots = Os comandos `save` atuam na última fazenda jogada. Uma pasta de `slots/` também pode ser dada como `--save-dir`.
technical-saves-packs = Uma exportação leva cada pacote com as imagens dentro, até onde o limite de tamanho permite, e diz quais ficaram de fora. A importação os junta aos que já existem: um pacote diferente que já tenha o nome é movido para `packs/replaced/`. Os backups não guardam pacotes. Um item cujo pacote falta não conta como dano: ele fica em `valley.player`, inerte, até o pacote voltar.
technical-saves-limits = Limites
technical-saves-limits-text =
    Um arquivo ou uma importação pode ter até { $size } MiB em UTF-8, ou em UTF-16 com marca de ordem de bytes. Chave
    ausente ou quantia negativa contam como dano. Uma opção fora da faixa é levada ao limite mais próximo:
