// CommonJS, since only `require` can load the library at its first use and still answer at once.
module.exports = (probability, alpha, beta) =>
  require("@stdlib/stats-base-dists-beta-quantile")(probability, alpha, beta);
