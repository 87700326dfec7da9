# Model-written translation of ../en/menu.ftl.

## The pause menu

pause-tab-status = Status
pause-tab-help = Como jogar
pause-tab-settings = Opções
pause-resume = Continuar
pause-end-day = Encerrar o dia
pause-to-title = Tela inicial
pause-end-and-title = Encerrar e sair

status-harvest = Safra { $n }
status-kit = Seu kit
status-records = Recordes
status-valley = Do Vale: equipamento e vantagens
status-best-day = Melhor dia
status-furthest = Campo mais distante

## How to play

help-circle-title = Mova o círculo
help-circle = Ele golpeia sozinho tudo o que há dentro, com mais força no anel dourado. Parado, enfraquece.
help-stomp-title = Dê pisões
help-stomp = O pisão é mais forte e mais largo, e o que ele destrói solta mais moedas. Segure para repetir.
help-coins-title = Cate moedas
help-coins = Passe perto para atraí-las. As formigas as roubam, e as que sobram ao anoitecer se perdem.
help-breath-title = Olho no fôlego
help-breath = Acabou o fôlego, acabou o dia. Arranque plantas até limpar o campo, em quantos dias precisar.
help-boss-title = Vença os chefes
help-boss = Arrancar o bando tira até metade da vida do chefe. Vença-o para ganhar Sementes Raras, e quebre o escudo por uma coroa.
help-barn-title = Visite o celeiro
help-barn = Compre melhorias e pegue os prêmios das metas. Arraste a árvore para explorar; role ou faça pinça para dar zoom.
help-valley-title = Além da fazenda
help-valley = Ganhe equipamento para a fazenda no Vale, e Sementes Raras consertando as casas dos vizinhos em { ranch-title }.
help-workshop-title = Crie o seu
help-workshop = Ligue o { setting-creator-mode } nas Opções e crie minas, inimigos e itens na Oficina para compartilhar.
help-keys-title = Mouse e teclado
help-keys = Mova-se com o mouse, as setas ou { $move }. Dê pisões com um clique, { $first } ou { $second }. Esc ou { $pause } pausa.
help-pads-title = Toque e controle
help-pads = Arraste em qualquer lugar ou use o analógico. Dê pisões com um toque, outro dedo, um gatilho ou o botão de baixo.
help-no-pads-title = Toque
help-no-pads = Arraste em qualquer lugar e dê pisões com um toque ou outro dedo. Controles não funcionam neste aplicativo.

## Settings

settings-group-general = Geral
settings-group-sound = Som
settings-group-controls = Controles
settings-group-comfort = Conforto
settings-group-profile = Perfil
setting-language = Idioma
setting-interface-size = Escala da interface
setting-full-screen = Tela cheia
setting-frame-cap = Quadros por segundo
frame-cap-none = Sem limite
setting-number-style = Números grandes
setting-master-volume = Volume
setting-music-volume = Música
setting-effects-volume = Efeitos
setting-first-attack = Botão de pisão
setting-second-attack = Outro botão de pisão
setting-stomp-mode = Pisão contínuo
setting-shake = Tremor de tela
setting-reduced-effects = Menos efeitos visuais
setting-damage-numbers = Números de dano
setting-story-speed = Ritmo da história
setting-on = Sim
setting-off = Não
stomp-mode-hold = Segurar
stomp-mode-toggle = Alternar
profile-export = Exportar
profile-import = Importar
profile-new = Recomeçar

rebind-title = Escolha o botão de pisão
rebind-text = Aperte uma tecla ou um botão do mouse. Esc cancela.
rebind-taken = Essa tecla já tem outra função. Tente outra.

input-space = Espaço
input-mouse-left = Clique esq.
input-mouse-right = Clique dir.
input-mouse-middle = Clique do meio
input-mouse-back = Mouse: voltar
input-mouse-forward = Mouse: avançar

import-title = Substituir seu perfil?
import-text = O atual fica guardado como backup.
import-packs =
    { $count ->
        [0] Ele também traz { $n } pacotes.
        [one] Ele também traz { $n } pacote.
       *[other] Ele também traz { $n } pacotes.
    }
import-replaces = Ele tem outras versões destes pacotes, que ficarão no lugar das suas: { $packs }
import-current = Atual
import-incoming = Importado
import-confirm = Substituir
toast-imported = Perfil importado
import-broken-replays =
    { $count ->
        [0] { $n } replays estão danificados e ficam de fora. Os recordes continuam.
        [one] { $n } replay está danificado e fica de fora. O recorde continua.
       *[other] { $n } replays estão danificados e ficam de fora. Os recordes continuam.
    }
toast-file-saved = O arquivo foi salvo
bring-in-profile = Trazer uma fazenda
bring-in-replay = Abrir um replay
bring-in-pack = Incluir um pacote
bring-in-file = Escolher arquivo
bring-in-file-about = Um que você salvou ou recebeu
bring-in-paste = Colar
bring-in-paste-about = Um texto que você copiou
backups-title = Backups
backups-none = Ainda não há backups. Cada dia que você joga deixa um aqui.
backup-day = Um dia anterior
backup-before-replant = Antes de replantar
backup-before-import = Antes de ser substituída
backup-before-new-game = Antes de recomeçar
backup-restore = Restaurar
restore-title = Voltar a este backup?
restore-incoming = Backup
toast-restored = Sua fazenda voltou
question-remove-backup-title = Apagar este backup?
question-remove-backup = “{ $name }” será apagado para sempre.
question-remove-backup-yes = Apagar
start-over-title = Começar outra fazenda?
start-over-text = Seus campos, melhorias, sementes e metas, o sítio, as fitas, o Vale e o Rancho voltam ao zero. A fazenda antiga fica como backup, e ficam suas opções, o Arcade e o Desafio, com suas fitas.

## Settings of the Valley and the Ranch

settings-group-valley = O Vale
settings-group-ranch-view = Rancho: visão
settings-group-ranch-controls = Rancho: controles
setting-creator-mode = Modo criador
setting-creator-mode-about = Põe a Oficina na tela inicial e no mapa, para você criar minas, inimigos e itens.
settings-group-playtest = Ajude quem faz o jogo
setting-day-log = Anotar meus dias
setting-day-log-about = Anota como foi cada dia, num arquivo ao lado do jogo salvo. Nada é enviado: você entrega se quiser.
setting-field-of-view = Campo de visão
setting-sensitivity = Sensibilidade
setting-invert = Inverter o eixo vertical
setting-head-bob = Balanço da cabeça
setting-centre-dot = Ponto central
setting-use-mode = Usar ferramenta
setting-auto-tool = Ferramenta automática

## What's new

news-title = Novidades
news-version = Versão { $version }
news-close = Vamos lá!
