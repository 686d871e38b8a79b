# Sourced by ./dev: finds or installs the browsers that the tests drive.

# The headless shell comes first: it opens a page in a third of the time.
find_chromium() {
  local candidate
  for candidate in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome \
    "$toolchain/chromium/run" "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$candidate" && return
  done
}

# Unpacks Debian's package, and those that it needs and the system lacks. This takes no root.
unpack_chromium() {
  local prefix=$toolchain/chromium package
  local apt=(apt-get -o Debug::NoLocking=1 -o "Dir::Cache=$prefix/apt" -o "Dir::State::Lists=$prefix/apt/lists")
  mkdir -p "$prefix"/apt/{lists,archives}/partial
  "${apt[@]}" update || true
  "${apt[@]}" install --yes --download-only --reinstall --no-install-recommends chromium-headless-shell chromium-common || return
  for package in "$prefix"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$prefix"; done
  cat >"$prefix/run" <<'LAUNCHER'
#!/bin/sh
here=$(dirname "$0")
for folder in "$here"/usr/lib/*-linux-gnu "$here"/usr/lib/*-linux-gnu/*/ "$here"/lib/*-linux-gnu; do
  export LD_LIBRARY_PATH="$folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
exec "$here/usr/lib/chromium/chromium-headless-shell" "$@"
LAUNCHER
  chmod +x "$prefix/run"
  "$prefix/run" --version || rm -r "$prefix"
}

# Leaves CHROMIUM empty when the tests should use Playwright's own copy.
use_chromium() {
  export PLAYWRIGHT_BROWSERS_PATH=$toolchain/browsers CHROMIUM
  CHROMIUM=$(find_chromium) && return
  step "Installing Chromium"
  if [[ $EUID == 0 ]] && command -v apt-get >/dev/null; then
    apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes chromium-headless-shell || true
  elif command -v apt-get >/dev/null; then
    unpack_chromium || true
  fi
  CHROMIUM=$(find_chromium) && return
  playwright install --only-shell chromium ||
    fail "Chromium could not be installed. Install it yourself, or set CHROMIUM to its path."
}

use_firefox() {
  conda_env firefox firefox geckodriver
  export FIREFOX_PREFIX=$toolchain/firefox
}

# WebKitGTK starts its helpers from fixed paths, so it cannot live in .toolchain/.
use_webkit() {
  local packages="webkit2gtk-driver xvfb xauth dbus" sudo=
  type WebKitWebDriver xvfb-run xauth dbus-run-session >/dev/null 2>&1 && return
  command -v apt-get >/dev/null || fail "The WebKit check needs Debian or Ubuntu, with: $packages"
  step "Installing WebKit"
  [[ $EUID == 0 ]] || sudo=sudo
  $sudo apt-get update
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $packages
}
