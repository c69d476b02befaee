declare function quantile(probability: number, alpha: number, beta: number): number;
export = quantile;
