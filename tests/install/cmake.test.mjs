import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { json, scratch, shell } from "../cli/program.mjs";

/** Commits the working tree, with its uncommitted changes, to a repository of its own. */
function commitWorkingTree(repository) {
  const git = (...words) => shell("git", [`--git-dir=${repository}`, "--work-tree=.", ...words]);
  shell("git", ["init", "--quiet", "--bare", repository]);
  git("add", "--all");
  git("-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--quiet", "--message=Working tree");
  return git("rev-parse", "HEAD");
}

test("another CMake project uses the core from a git URL", (t) => {
  const repository = scratch(t);
  // The folder is always the same, so that ccache recognises the files.
  const folder = `${process.cwd()}/build/example`;
  rmSync(folder, { recursive: true, force: true });
  shell("cmake", [
    ...["-S", "tests/example", "-B", folder, "-G", "Ninja", `-DCMAKE_PREFIX_PATH=${process.env.CONDA_PREFIX}`],
    ...["-DCMAKE_C_COMPILER=gcc", "-DCMAKE_CXX_COMPILER=g++"],
    `-DCMAKE_CXX_COMPILER_LAUNCHER=ccache;base_dir=${process.cwd()}`,
    `-DLATERAL_URL=${pathToFileURL(repository)}`,
    `-DLATERAL_TAG=${commitWorkingTree(repository)}`,
  ]);
  shell("cmake", ["--build", folder]);
  const { check } = JSON.parse(shell(`${folder}/example`, []));
  assert.equal(check, json(["run", "preset=experts-fig4&zeta=1"]).check);
});

test("an old compiler is refused by name", () => {
  const oldCompiler = ["ID=GNU", "VERSION=14.2.0"].map((setting) => `-DCMAKE_CXX_COMPILER_${setting}`);
  const { status, stderr } = spawnSync("cmake", [...oldCompiler, "-P", "cmake/compilers.cmake"], { encoding: "utf8" });
  assert.notEqual(status, 0);
  assert.match(stderr.replace(/\s+/g, " "), /needs GCC 16 .* is GNU 14\.2\.0/);
});
