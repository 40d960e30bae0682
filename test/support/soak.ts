/** A count for a seeded run: the quick one, or the long one under `npm run test:soak`. */
export const runs = (quick: number, soak: number): number => (process.env.SOFFIT_SOAK ? soak : quick);
