import '@fontsource-variable/inter/wght.css';
import '@fontsource/alfa-slab-one/400.css';
import '@fontsource/barlow-condensed/700.css';
import '@fontsource/roboto-slab/800.css';
