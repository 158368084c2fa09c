# shellcheck shell=bash
# Everything that ./run test does once the tools are there. A failed check does not stop the later ones.

reports=$PWD/build/reports
rm -rf "$reports"
mkdir -p "$reports"

# check NAME COMMAND...: the command may leave a JUnit report of its test cases in $reports/NAME.xml.
check() {
  local name=$1 began=$SECONDS outcome=passed
  shift
  echo "== $name"
  "$@" || outcome=failed
  echo "$outcome" >"$reports/$name.outcome"
  echo "== $name $outcome in $((SECONDS - began)) s"
}

files() {
  git ls-files --cached --others --exclude-standard "$@"
}

# doctest NAME COMMAND...
doctest() {
  local name=$1
  shift
  check "$name" env --chdir=build "$@" --reporters=junit --out="$reports/$name.xml"
}

# node_tests FOLDER [WRAPPER...]
node_tests() {
  local name=$1
  shift
  check "$name" "$@" node --test --test-concurrency=1 --test-timeout=600000 \
    --test-reporter=spec --test-reporter-destination=stdout \
    --test-reporter=junit --test-reporter-destination="$reports/$name.xml" "tests/$name/*.test.mjs"
}

build native all
build web all page
build asan unit_tests fuzzers
build tsan test_experiment

mapfile -t cpp_files < <(files '*.cpp' '*.hpp')
mapfile -t shell_files < <(files '*.sh' run .ci/run)
check clang-format clang-format-22 --dry-run --Werror "${cpp_files[@]}"
check clang-tidy python tools/tidy.py
check prettier prettier --check --log-level=warn '**/*.{js,mjs,ts,html,css}'
check eslint eslint .
check tsc tsc
check ruff-format ruff format --check --quiet
check ruff ruff check --quiet
check shellcheck shellcheck --external-sources "${shell_files[@]}"
check actionlint actionlint
check layers python tools/layers.py

for program in build/web/tests/test_*.cjs; do
  name=$(basename "$program" .cjs)
  doctest "${name#test_}-native" "$PWD/build/native/tests/$name"
  doctest "${name#test_}-wasm" node "$PWD/$program"
  doctest "${name#test_}-asan" "$PWD/build/asan/tests/$name"
done
doctest batches-tsan "$PWD/build/tsan/tests/test_experiment" --source-file='*batch_test*'
for name in link formula table lesson data; do
  check "fuzz-$name" tools/fuzz.sh "$name" -runs=2000
done

display=(xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24")
check generated-docs node tools/docs.mjs --check
doctest random-actions "${display[@]}" "$PWD/build/native/tests/random/test_random"
node_tests cli
node_tests browser "${display[@]}"
node_tests desktop "${display[@]}"
node_tests install "${display[@]}"

python tools/tally.py "$reports"
