# The server's half of publishing. It is read by one shell that lives as long as the connection, and so
# holds the lock for exactly that long. $root, the site's folder, is set before it. A step that fails
# prints its reason as one word after `@refused`.

refuse() { echo "@refused $1"; return 1; }

has_tools() {
    for tool in flock sha256sum find mv ln readlink sed du; do
        command -v "$tool" >/dev/null || { echo "$tool"; refuse tool; return; }
    done
}

# Changes nothing.
can_write() {
    case ${root##*/} in
        current | beta) [ ! -L "$root" ] || refuse inside || return ;;
    esac
    nearest="$root/releases"
    while [ ! -e "$nearest" ]; do nearest=$(dirname "$nearest"); done
    [ -d "$nearest" ] && [ -w "$nearest" ] && { [ ! -e "$root" ] || [ -w "$root" ]; } || refuse unwritable || return
    for link in current beta; do
        [ -L "$root/$link" ] || [ ! -e "$root/$link" ] || { echo "$link"; refuse not_a_link; return; }
    done
}

# version: string
is_new() {
    [ ! -e "$root/releases/$1" ] || refuse published || return
    [ ! -e "$root/.pruned/$1" ] || refuse pruned
}

has_releases() { [ -d "$root/releases" ] || refuse empty; }

lock() {
    umask 022
    mkdir -p "$root/releases" "$root/.before" "$root/.sums" && cd "$root" && touch .lock || refuse unwritable || return
    exec 9>>.lock
    # A publisher that was just killed may take a moment to let go.
    for _ in 1 2 3; do flock -n 9 && return; sleep 1; done
    refuse busy
}

# upload: folder name. Takes over what an earlier run left. The name is new each time, so that a copy which
# outlived its publisher has nowhere left to write.
adopt() {
    for earlier in releases/.upload-*; do
        [ -e "$earlier" ] || continue
        if [ -e "releases/$1" ]; then rm -rf "$earlier"; else mv "$earlier" "releases/$1"; fi
    done
    mkdir -p "releases/$1" || refuse unwritable
}

# folder: name under releases/
hashes() { (cd "releases/$1" && find . -type f -exec sha256sum {} +); }

# upload: folder name
drop_empty_folders() { find "releases/$1" -mindepth 1 -type d -empty -delete; }

# Every file that a release was published with: its hash, and its path under releases/.
holdings() {
    for release in releases/*; do
        [ ! -f ".sums/${release##*/}" ] || sed "s|  \./|  ${release##*/}/|" ".sums/${release##*/}"
    done
}

# from: path under releases/, to: the same. A second name for the file, which takes no room. What fails
# here is found missing, and is sent.
share() { mkdir -p "releases/${2%/*}" && ln "releases/$1" "releases/$2" 2>/dev/null || true; }

# version: string, link: current or beta. One rename, so that a visitor sees the old release or the new.
switch() {
    rm -f .next && ln -s "releases/$1" .next && mv -T .next "$2" || refuse unwritable
}

# link: current or beta. The version that it leads to, if any.
live() { basename "$(readlink "$root/$1" || echo /)" | tr -d /; }

# version: string, link: current or beta. The file that says what the link led to before that version.
history_of() { if [ "$2" = current ]; then echo ".before/$1"; else echo ".before/$2=$1"; fi; }

# upload: folder name, version: string, links: one or both. A dropped connection does not stop it halfway.
finish() {
    trap '' HUP PIPE
    upload=$1 version=$2
    shift 2
    chmod -R a+rX,go-w "releases/$upload" && hashes "$upload" >".sums/$version" || refuse unwritable || return
    for link; do live "$link" >"$(history_of "$version" "$link")" || refuse unwritable || return; done
    mv -T "releases/$upload" "releases/$version" || refuse unwritable || return
    switch "$version" "$1" || { mv -T "releases/$version" "releases/$upload"; return 1; }
    [ $# -eq 1 ] || switch "$version" "$2"
}

# link: current or beta. The release that it led to before the one that it leads to now.
before() { cat "$root/$(history_of "$(live "$1")" "$1")" 2>/dev/null || true; }

# Each release's version, its size in bytes, and the day that it was published.
list() {
    for release in "$root"/releases/*; do
        [ -d "$release" ] || continue
        day=$(date -u -r "$root/.sums/${release##*/}" +%F 2>/dev/null)
        echo "${release##*/} $(du -slb "$release" | cut -f1) ${day:-unknown}"
    done
}

# version: string. It is first moved aside, so that no half of a release is left under its name.
remove() {
    mkdir -p .pruned && touch ".pruned/$1" && rm -rf releases/.going && mv -T "releases/$1" releases/.going &&
        rm -rf releases/.going || refuse unwritable
}

# version: string
is_whole() {
    [ -d "releases/$1" ] || { ls releases; refuse unknown; return; }
    (cd "releases/$1" && sha256sum -c "$root/.sums/$1" >/dev/null) || refuse damaged
}
