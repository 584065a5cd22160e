/** The site's root, wherever it is deployed. */
export const siteUrl = new URL(import.meta.env.BASE_URL, location.href).href;
