// What Chromium 68 and Safari 13 can draw. The browsers are listed in package.json.

export default {
  plugins: ["stylelint-no-unsupported-browser-features", "./tools/lint/css-support.mjs"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          // A browser without these loses nothing that a player needs.
          ...["prefers-reduced-motion", "css-touch-action", "css3-cursors", "css-paged-media", "text-size-adjust"],
          ...["css-snappoints", "css-color-adjust"],
          // It mistakes minmax() for max(). The real ones are in function-disallowed-list.
          "css-math-functions",
        ],
      },
    ],
    "companion/css-support": true,
    // An unknown selector would void every other selector in its list.
    "selector-pseudo-class-disallowed-list": ["focus-visible", "is", "where", "has"],
    "selector-pseudo-element-disallowed-list": ["backdrop", "marker"],
    "function-disallowed-list": ["min", "max", "clamp", /conic-gradient/, "color-mix"],
    "property-no-unknown": true,
    "declaration-property-value-no-unknown": true,
  },
};
