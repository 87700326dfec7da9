# The server's half of publishing. It is read by one shell that lives as long as the connection, and so
# holds the lock for exactly that long. $root, the site's folder, is set before it. A step that fails
# prints its reason as one word after `@refused`.

refuse() { echo "@refused $1"; return 1; }

has_tools() {
    for tool in flock sha256sum find mv ln readlink; do
        command -v "$tool" >/dev/null || { echo "$tool"; refuse tool; return; }
    done
}

# Changes nothing.
can_write() {
    [ "${root##*/}" != current ] || [ ! -L "$root" ] || refuse inside || return
    nearest="$root/releases"
    while [ ! -e "$nearest" ]; do nearest=$(dirname "$nearest"); done
    [ -d "$nearest" ] && [ -w "$nearest" ] && { [ ! -e "$root" ] || [ -w "$root" ]; } || refuse unwritable || return
    [ -L "$root/current" ] || [ ! -e "$root/current" ] || refuse not_a_link
}

# version: string
is_new() { [ ! -e "$root/releases/$1" ] || refuse published; }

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

# version: string. One rename, so that a visitor sees the old release or the new.
switch() {
    rm -f .next && ln -s "releases/$1" .next && mv -T .next current || refuse unwritable
}

live() { basename "$(readlink current || echo /)" | tr -d /; }

# upload: folder name, version: string. A dropped connection does not stop it halfway.
finish() {
    trap '' HUP PIPE
    chmod -R a+rX,go-w "releases/$1" && hashes "$1" >".sums/$2" && live >".before/$2" || refuse unwritable || return
    mv -T "releases/$1" "releases/$2" || refuse unwritable || return
    switch "$2" || { mv -T "releases/$2" "releases/$1"; return 1; }
}

# The release that was live when the live one was published.
before() { cat ".before/$(live)" 2>/dev/null || true; }

# version: string
is_whole() {
    [ -d "releases/$1" ] || { ls releases; refuse unknown; return; }
    (cd "releases/$1" && sha256sum -c "$root/.sums/$1" >/dev/null) || refuse damaged
}
