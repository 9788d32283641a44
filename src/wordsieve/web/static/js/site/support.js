// Says why the site cannot run, if so. Written in old syntax, since it is for old browsers.

(function () {
  // The smallest module with a vector instruction.
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
    11,
  ];
  var root = document.documentElement;

  function giveUp(message) {
    if (root.getAttribute("data-unsupported")) return;
    root.setAttribute("data-unsupported", "yes");
    function show() {
      var box = document.body.appendChild(document.createElement("div"));
      var text = box.appendChild(document.createElement("p"));
      var retry = box.appendChild(document.createElement("button"));
      box.className = "site-stopped";
      text.setAttribute("role", "alert");
      text.textContent = message;
      retry.textContent = "Try again";
      retry.onclick = function () {
        location.reload();
      };
    }
    if (document.body) show();
    else document.addEventListener("DOMContentLoaded", show);
  }

  if (location.protocol === "file:") {
    giveUp("This page must come from a web server. In its folder, run: python -m http.server");
  } else if (
    !window.WebAssembly ||
    !WebAssembly.validate(new Uint8Array(SIMD)) ||
    !window.DecompressionStream ||
    !CSS.supports("color", "light-dark(red, red)")
  ) {
    giveUp(
      "This browser is too old for wordsieve, or has WebAssembly turned off. " +
        "Update it, or use a current Chrome, Firefox or Safari."
    );
  }

  addEventListener(
    "error",
    function (event) {
      if (event.target.tagName !== "SCRIPT") return;
      giveUp("The page could not be downloaded. Check your connection.");
    },
    true
  );
})();
