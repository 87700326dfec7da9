# The player guide: the page on installing, moving a farm and trouble.

guide-install-title = Installing and help
guide-install-about = Put the game on your device, take your farm to another, and find out what to do when something goes wrong.
guide-install-intro =
    The game runs in a browser, on Windows, on Linux and on Android. Its download page shows which of them are on offer, and what each needs. If yours is not there, try the browser.

    So far it has been tried only on Linux, in the Chromium browser and in an imitation of Windows. **It has not been tried on real Windows, on a phone, in other browsers or with a real graphics card.**

## Installing

guide-install-web = { download-web }
guide-install-web-text =
    There is nothing to install: press “{ download-play }” on the download page. On a phone, turn it sideways. If the game's address starts with `https`, it works offline after your first visit, and your browser's menu can add it to your home screen as an app.

    Your farm is kept in that browser, on that device. **Clearing the browser's data erases it**, and so does closing a private window. Safari also clears it after a week without a visit. The game asks the browser to keep it, and if the browser will not promise, reminds you now and then to export it.

    On an iPhone, the app on the home screen does not see the farm that you have in Safari. Export it in Safari, and import it in the app.
guide-install-windows = { download-windows }
guide-install-windows-text =
    The game is one file, with no installer.

    1. Download it, and unzip it wherever you like.
    2. Open `grandpas-farm.exe`.
    3. Windows may warn you, because the game has no publisher's signature. Choose “More info”, then “Run anyway”.

    To remove the game, delete its folder. Your farm is kept elsewhere, and stays.
guide-install-linux = { download-linux }
guide-install-linux-text =
    The game runs from its own folder.

    1. Download it, and unpack it wherever you like.
    2. Open `grandpas-farm`, or type `./grandpas-farm` in a terminal in that folder.
    3. To add it to your applications menu, run `./install.sh` there too. It needs no password.

    To remove the game, delete its folder, and the files that `install.sh` listed if you ran it. Your farm stays.
guide-install-android = { download-android }
guide-install-android-text =
    The game comes from its download page, and not from an app store.

    1. Download it on your phone, and open the file.
    2. When the phone asks, allow your browser to install apps.
    3. Finish installing, and open the game.

    __Uninstalling the game or clearing its data erases your farm__, so export it first.
guide-install-update = Getting a newer version
guide-install-update-text =
    To see your version, press “{ news-title }” on the title screen. An older farm always opens in a newer game.

    - __In the browser__, the new version downloads by itself, and a button on the title screen then offers it. If the game's address does not start with `https`, reload the page instead.
    - __On Windows and Linux__, download the new version and open it instead of the old one. If you used `install.sh`, run the new one.
    - __On Android__, install the new file over the old game. If either has `debug` in its name, it is a test version: export your farm first, since the phone may make you uninstall.

    After an update, “{ news-title }” opens once to show you the main changes.

## Moving a farm

guide-install-move = Moving your farm to another device
guide-install-move-text =
    There is no account, and farms do not travel by themselves. You can carry one between any two devices, with its records, replays and packs.

    1. On the old device, open [the settings](guide/settings) and press “{ profile-export }”. A computer saves a file and shows you where, and a browser downloads it. The Android game asks where to save it.
    2. Send the file, or all of its text, to the new device. A file is safer, since some chat apps change the text.
    3. In a browser or on Android, press “{ profile-import }” in the settings, and then “{ bring-in-file }” or “{ bring-in-paste }”. On Windows or Linux, drop the file on the game's window, or copy the text and press “{ profile-import }”.
    4. The game shows you both farms. Press “{ import-confirm }”.

    The farm that arrives **takes the place of the one that is open**, which is kept as a backup. If the import fails, yours stays just as it was. To play both, begin an empty farm first and import into that: see { $farms }. An export holds only the farm that you are playing.

## Backups

guide-install-backups = Going back to a backup
guide-install-backups-kept = { $count ->
    [one] The game keeps a backup of your latest story day.
   *[other] The game keeps backups of your last { $n } story days.
} It also makes one before you replant, import, restore or start over. Those stay until you delete them, with the bin beside each.
guide-install-backups-text =
    Press “{ backups-title }” in the settings, and then “{ backup-restore }” beside the one that you want. The game shows you both farms before it changes anything.

    Your settings and packs stay. Everything else goes back, Arcade's records included, except the Daily. Only a backup called “{ backup-before-import }” takes the Daily back too.
capture-backups = The backups, newest first.

## Trouble

guide-install-trouble = When something goes wrong
guide-install-start = The game will not start
guide-install-start-text =
    First check that your device has what the download page asks for.

    - __In the browser__, check your connection and reload. If that fails, update the browser, turn on its graphics acceleration, or try another.
    - __On Windows__, update your graphics driver.
    - __On Linux__, install your system's Vulkan graphics driver, and XWayland if your desktop uses Wayland. Start the game from a terminal to see what it complains of.
    - __On Android__, try playing in the phone's browser instead.
guide-install-crash = The game stopped by itself
guide-install-crash-text =
    When the game cannot go on, it tries to save your farm, with the story day so far, and leaves a report. Send that to whoever gave you the game.

    - __In the browser__, press “{ download-web-report }”, and then “{ download-web-restart }”. If the browser only loses the picture, the game starts again by itself.
    - __On Windows and Linux__, the report is `crash.txt`, in your first farm's folder. A message says so at once, or else at the next start.
    - __On Android__, the next start says “{ notice-crashed-title }”. Press “{ profile-export }” there to save the report.
guide-install-sound = There is no sound
guide-install-sound-text =
    The game plays on in silence when it finds no speakers.

    - Look at “{ setting-master-volume }”, “{ setting-music-volume }” and “{ setting-effects-volume }” in the settings, and at your device's own volume.
    - A browser stays quiet until you click, tap or press a key in the game. Check that its tab is not muted, too.
    - The sound follows when you plug in or unplug headphones. If it does not, switch to another window or app and come back.
guide-install-slow = The game is slow
guide-install-slow-text =
    A bigger picture is more work to draw, so start there.

    - Turn off “{ setting-full-screen }”, and make the window smaller.
    - Turn on “{ setting-reduced-effects }”.
    - In a browser, close other tabs and check that graphics acceleration is on.

    If the picture is smooth and only the story's days drag, look at “{ setting-story-speed }”. A menu that you leave alone stands still on purpose, to save power.
guide-install-damaged = Your save is damaged
guide-install-damaged-text = The game loads the newest good backup by itself, and says “{ notice-recovered-title }”. If there is none, it says “{ notice-unrecovered-title }” and begins a new farm. You can then import one that you exported earlier.
guide-install-newer = Your save is from a newer version
guide-install-newer-text = “{ notice-newer-title }” means that a later version has played this farm. Nothing is lost: get the newest version, and carry on. Until then you can choose “{ notice-play-unsaved }”, but nothing that you do is kept. A farm exported from a later version has to wait for the update too.
guide-install-open = Your farm is already open
guide-install-open-text = Only one copy of the game can save a farm at a time. If you see “{ notice-in-use-title }”, it is open in another window or browser tab. Go back to that one, or close both and start again. There is nothing to delete, even after a crash.
guide-install-unsaved = The game cannot save
guide-install-unsaved-text = If you see “{ notice-disk-full-title }”, “{ notice-storage-full-title }” or “{ notice-unsaved-title }”, your last save is safe. **Keep the game open** and free some space: it tries again by itself. In a browser, deleting old backups or packs makes room. If that does not help, export your farm before you quit.

## Files

guide-install-files = Where your farm is kept
guide-column-device = Where you play
guide-column-kept = Where it is
guide-install-files-web = Inside the browser, with no folder to open.
guide-install-files-windows = In `%APPDATA%\grandpas-farm`. Paste that into File Explorer's address bar.
guide-install-files-linux = Usually in `~/.local/share/grandpas-farm`.
guide-install-files-android = Inside the app, with no folder to open.
guide-install-files-text = That folder holds your first farm, and the others are inside it, under `slots`. What you export goes to Downloads, or else to Documents or to `exports` in the farm's folder. Every file is listed in { $folder }.
